/** Drawing LYNE paths, by drag, by taps and by keys. */

import { cellAt, keyOf, numbersOf } from "#page/board/geometry.js";
import { ARROWS } from "#page/board/selection.js";
import { eraseAt, pickUp, stepTo } from "#page/game/paths.js";
import { moveCursor } from "#page/player/cursor.js";
import { sound } from "#page/player/sounds.js";
import { shapeName } from "#page/player/speech.js";
import { positionOf } from "#page/player/state.js";

/** @typedef {import("./player.js").Player} Player */
/** @typedef {import("./state.js").State} State */
/** @typedef {import("../board/geometry.js").Key} Key */

/** How near a drag must come to a node's middle, in cells. */
const REACH = 0.38;

export const PATH_KEYS = {
  Space: "Put the pen down on an end or a path, or lift it",
  Arrows: "Move, or draw",
  "Q, E, Z, C": "The same, diagonally. The number pad has all eight ways",
  Backspace: "Take a step back",
};

/** The keys around S, and those around the number pad's 5. */
const COMPASS = Object.fromEntries(
  ["Q7", "W8", "E9", "A4", "", "D6", "Z1", "X2", "C3"].flatMap(([letter, figure], n) => {
    const step = [Math.floor(n / 3) - 1, (n % 3) - 1];
    return letter ? [`Key${letter}`, `Numpad${figure}`].map((code) => [code, step]) : [];
  }),
);

/**
 * A drag is one move. A tap leaves the pen down, so that a path can be tapped out node by node.
 * @param {Player} player
 * @param {Key} pressed
 * @param {PointerEvent} event
 * @returns {import("../board/pointer.js").Stroke | null}
 */
export function pathStroke(player, pressed, event) {
  if (event.button) return null;
  const { puzzle, pen } = player.state;
  const before = positionOf(player.state);
  const onTip = tipOf(player.state) === pressed;
  const stepped = pen && stepTo(puzzle, before, pen, pressed);
  const held = stepped ? { colour: pen, position: stepped } : pickUp(puzzle, before, pressed, pen);
  player.update({ draft: held?.position ?? null, pen: held?.colour ?? null, ...on(pressed) });
  let dragged = false;
  return {
    move(point) {
      const key = cellAt(point, REACH);
      const draft = held && key && stepTo(puzzle, positionOf(player.state), held.colour, key);
      if (!draft) return;
      dragged = true;
      player.update({ draft, ...on(key) });
      sound(player, "enter");
    },
    end() {
      const lift = dragged || onTip || hasArrived(player.state);
      player.edit(positionOf(player.state));
      player.update({ draft: null, ...(lift && { pen: null, selection: [] }) });
    },
    cancel: () => player.update({ draft: null, pen: null }),
  };
}

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
export function pressPathKey(player, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const step = COMPASS[event.code] ?? ARROWS[event.key];
  if (step) drawStep(player, step) || moveCursor(player, step, false);
  else if ([" ", "KeyS", "Numpad5"].some((k) => k === event.key || k === event.code))
    togglePen(player);
  else if (event.key === "Backspace" || event.key === "Delete") eraseStep(player);
  else return false;
  return true;
}

/** @param {Player} player */
function togglePen(player) {
  const { puzzle, cursor } = player.state;
  if (tipOf(player.state) === cursor) {
    player.update({ pen: null });
    return player.announce("Pen up.");
  }
  const held = pickUp(puzzle, positionOf(player.state), cursor, null);
  if (!held) return player.announce("A path starts on an end.");
  player.edit(held.position);
  player.update({ pen: held.colour, ...on(cursor) });
  player.announce(`Drawing the ${shapeName(held.colour)} path.`);
}

/**
 * Draws one step if the pen is down on the cursor. False if it is not.
 * @param {Player} player
 * @param {number[]} step rows and columns
 */
function drawStep(player, [down, across]) {
  const { puzzle, pen, cursor } = player.state;
  if (!pen || tipOf(player.state) !== cursor) return false;
  const [row, column] = numbersOf(cursor);
  const key = keyOf(row + down, column + across);
  const position = stepTo(puzzle, positionOf(player.state), pen, key);
  if (position) {
    player.edit(position);
    const arrived = hasArrived(player.state);
    player.update({ ...on(key), ...(arrived && { pen: null }) });
    if (arrived) player.announce(`The ${shapeName(pen)} path has reached its end.`);
  } else {
    player.announce("The path cannot go there.");
  }
  sound(player, position ? "enter" : "wrong");
  return true;
}

/** @param {Player} player */
export function eraseStep(player) {
  const { puzzle, cursor } = player.state;
  const drawing = tipOf(player.state) === cursor;
  if (player.edit(eraseAt(puzzle, positionOf(player.state), cursor))) sound(player, "erase");
  if (drawing) player.update(on(tipOf(player.state) ?? cursor));
}

/** @param {State} state */
const tipOf = (state) => positionOf(state).paths[state.pen ?? ""]?.at(-1);

/** @param {State} state */
function hasArrived(state) {
  const path = positionOf(state).paths[state.pen ?? ""] ?? [];
  return path.length > 1 && state.puzzle.nodes[path[path.length - 1]].end;
}

/** @param {Key} key */
const on = (key) => ({ cursor: key, selection: [key] });
