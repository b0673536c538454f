/** Drawing LYNE paths, by drag, by taps and by keys. */

import { cellAt, keyOf, numbersOf } from "../board/geometry.js";
import { eraseAt, pickUp, stepTo } from "../game/paths.js";
import { sound } from "./sounds.js";
import { shapeName } from "./speech.js";
import { positionOf } from "./state.js";

/** @typedef {import("./player.js").Player} Player */
/** @typedef {import("./state.js").State} State */
/** @typedef {import("../board/geometry.js").Key} Key */

/** How near a drag must come to a node's middle, in cells. */
const REACH = 0.38;

/**
 * A drag is one move. A tap leaves the pen down, so that a path can be tapped out node by node.
 * @param {Player} player
 * @param {Key} pressed
 * @returns {import("../board/pointer.js").Stroke}
 */
export function pathStroke(player, pressed) {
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

/** @param {Player} player */
export function togglePen(player) {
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
export function drawStep(player, [down, across]) {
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
export const tipOf = (state) => positionOf(state).paths[state.pen ?? ""]?.at(-1);

/** @param {State} state */
function hasArrived(state) {
  const path = positionOf(state).paths[state.pen ?? ""] ?? [];
  return path.length > 1 && state.puzzle.nodes[path[path.length - 1]].end;
}

/** @param {Key} key */
const on = (key) => ({ cursor: key, selection: [key] });
