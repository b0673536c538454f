/** Drawing with the pen and writing letters, by whatever device. */

import { edgeBetween, endsOf, keyOf, nameOf, numbersOf } from "#page/board/geometry.js";
import { ARROWS } from "#page/board/selection.js";
import * as pen from "#page/game/pen.js";
import { COLOUR_NAMES, describeCells } from "#page/player/speech.js";
import { positionOf } from "#page/player/state.js";

/** @import { Key, Point } from "#page/board/geometry.js" */
/** @import { Stroke } from "#page/board/pointer.js" */
/** @import { Position } from "#page/game/moves.js" */
/** @import { Player } from "#page/player/player.js" */
/** @import { State } from "#page/player/state.js" */

export const PEN_KEYS = {
  "D, L": "Pen, letters. Esc goes back to digits",
  "Pen: Shift+arrow":
    "Draw a line to the next cell. Home, End, Page Up and Page Down go diagonally",
  "Pen: Ctrl+arrow": "Draw the edge on that side. With Alt instead, a cross",
  "Pen: Space, 1 to 9": "Cross or ring the cell; choose a colour",
};

/** @type {Record<string, number[]>} */
const DIAGONALS = { Home: [-1, -1], PageUp: [-1, 1], End: [1, -1], PageDown: [1, 1] };
/** @type {Record<string, State["tool"]>} */
const TOOLS = { KeyD: "pen", KeyL: "letters" };

/**
 * @param {Player} player
 * @param {Point} start
 * @returns {Stroke}
 */
export function penStroke(player, start) {
  const { puzzle, penColour } = player.state;
  const path = pen.trace(puzzle, start);
  const now = () => player.state.history.now.position;
  const drawn = () => pen.draw(now(), path.layer, path.segments(), penColour);
  let dragged = false;
  player.update({ selection: [] });
  return {
    move(point) {
      if (!path.reach(point)) return;
      dragged ||= path.segments().length > 0;
      player.update({ draft: drawn() });
    },
    end() {
      const place = pen.placeAt(puzzle, start);
      if (dragged) player.edit(drawn());
      else if (place) player.edit(pen.cycleMark(now(), place, penColour));
      player.update({ draft: null });
    },
    cancel: () => player.update({ draft: null }),
  };
}

/**
 * @param {Player} player
 * @param {State["tool"]} tool
 */
export function chooseTool(player, tool) {
  player.update({ tool, chosenDigit: null });
  player.announce(`Mode: ${tool ?? player.state.mode}.`);
}

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 * @returns {boolean} false for a key that the cells may have
 */
export function pressToolKey(player, event) {
  const { tool } = player.state;
  const plain = !(event.ctrlKey || event.metaKey || event.altKey);
  if (tool && event.key === "Escape") chooseTool(player, null);
  else if (tool && ["Backspace", "Delete"].includes(event.key)) eraseWithTool(player);
  else if (tool === "letters" && plain && /^\p{L}$/u.test(event.key)) {
    writeLetter(player, [...event.key.toUpperCase()][0]);
  } else if (plain && TOOLS[event.code]) {
    chooseTool(player, TOOLS[event.code] === tool ? null : TOOLS[event.code]);
  } else {
    if (tool && plain && /^Key[ZXCV]$/.test(event.code)) player.update({ tool: null });
    return tool === "pen" && pressPenKey(player, event);
  }
  return true;
}

/** @type {(player: Player, event: KeyboardEvent) => boolean} */
function pressPenKey(player, { key, code, shiftKey, ctrlKey, metaKey, altKey }) {
  const { puzzle, cursor, penColour, history } = player.state;
  const { position } = history.now;
  const colour = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
  const arrow = ARROWS[key];
  const step = (shiftKey && arrow) || DIAGONALS[key];
  if (step) {
    const to = keyOf(...numbersOf(cursor).map((number, axis) => number + step[axis]));
    if (puzzle.isOpen(to)) {
      commit(player, pen.draw(position, "lines", [edgeBetween(cursor, to)], penColour), [to]);
    }
  } else if (arrow && (ctrlKey || metaKey)) {
    commit(player, pen.draw(position, "edges", [pen.sideOf(cursor, arrow)], penColour), [cursor]);
  } else if (key === " " || (arrow && altKey)) {
    const place = arrow ? pen.sideOf(cursor, arrow) : cursor;
    commit(player, pen.cycleMark(position, place, penColour), [cursor]);
  } else if (colour && !arrow) choosePenColour(player, Number(colour));
  else return false;
  return true;
}

/** @type {(player: Player, penColour: number) => void} */
export function choosePenColour(player, penColour) {
  player.update({ penColour });
  player.announce(`Pen: ${COLOUR_NAMES[penColour - 1]}.`);
}

/** @type {(player: Player, letter: string | null) => void} */
export function writeLetter(player, letter) {
  const { history, selection } = player.state;
  if (player.edit(pen.toggleLetter(history.now.position, selection, letter))) {
    player.announce(describeCells(player.state, selection));
  }
}

/** @param {Player} player */
export function eraseWithTool(player) {
  const { tool, history, selection, penColour } = player.state;
  if (tool === "letters") return writeLetter(player, null);
  if (!player.edit(pen.erasePen(history.now.position, selection, penColour))) return;
  if (selection.length) player.announce(describeCells(player.state, selection));
  else player.say("", `All that is ${COLOUR_NAMES[penColour - 1]} is erased. Undo brings it back.`);
}

/** @type {(player: Player, position: Position, cells: [Key]) => void} */
function commit(player, position, cells) {
  player.edit(position);
  player.update({ cursor: cells[0], selection: cells });
  player.announce(describeCells(player.state, cells));
}

/**
 * A cell's letters and pen marks, for screen readers.
 * @param {State} state
 */
export function penParts(state) {
  const { lines, edges, crosses, rings, letters } = positionOf(state);
  /** @type {(colour: number | undefined, what: string) => string | false} */
  const named = (colour, what) => !!colour && `${COLOUR_NAMES[colour - 1]} ${what}`;
  /** @type {Record<Key, unknown[]>} */
  const joins = {};
  for (const [line, colour] of Object.entries(lines)) {
    const [a, b] = endsOf(line);
    joins[a] = [...(joins[a] ?? []), named(colour, `line to ${nameOf(b)}`)];
    joins[b] = [...(joins[b] ?? []), named(colour, `line to ${nameOf(a)}`)];
  }
  const sides = Object.keys({ ...edges, ...crosses }).length ? Object.entries(pen.SIDES) : [];
  return (/** @type {Key} */ key) => [
    letters[key] && `letter ${[...letters[key]].join(" ")}`,
    named(crosses[key], "cross"),
    named(rings[key], "ring"),
    ...(joins[key] ?? []),
    ...sides.flatMap(([side, step]) => [
      named(edges[pen.sideOf(key, step)], `${side} edge`),
      named(crosses[pen.sideOf(key, step)], `cross at the ${side}`),
    ]),
  ];
}
