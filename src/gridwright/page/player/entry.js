/** Entering digits, marks and colours, by whatever device. */

import { erase, fillMarks, toggle, write } from "../game/digits.js";
import { sound } from "./sounds.js";
import { describeCells } from "./speech.js";
import { modeOf } from "./state.js";

/** @typedef {import("./player.js").Player} Player */
/** @typedef {import("../board/geometry.js").Key} Key */
/** @typedef {import("../game/digits.js").Mode} Mode */

export const COLOUR_COUNT = 9;

/** Two figures typed within this time are one digit, on a board that has digits above 9. */
const SECOND_FIGURE_MS = 900;

/** @type {{ figure: number, mode: Mode, keys: Key[], edit: string | null, at: number } | null} */
let typed = null;

/**
 * @param {Player} player
 * @param {number} figure 0 to 9
 * @param {Mode} mode
 */
export function typeFigure(player, figure, mode) {
  const { puzzle, selection, history, settings } = player.state;
  const highest = mode === "colours" ? COLOUR_COUNT : puzzle.digits;
  const first = typed;
  const follows =
    first?.mode === mode &&
    first.keys === selection &&
    (!first.edit || first.edit === history.now.edit?.id) &&
    performance.now() - first.at < SECOND_FIGURE_MS &&
    first.figure * 10 + figure <= highest;
  const value = follows ? first.figure * 10 + figure : figure || 10;
  typed = null;
  if (value > highest) return;
  if (settings.input === "digit") player.update({ brush: value });
  const edit = enter(player, selection, value, mode, (follows && first.edit) || undefined);
  if (!follows && figure) typed = { figure, mode, keys: selection, edit, at: performance.now() };
}

/**
 * A press on the pad, with 0 for the eraser.
 * @param {Player} player
 * @param {number} value
 */
export function pressPad(player, value) {
  const { settings, brush, selection } = player.state;
  if (settings.input === "digit") {
    player.update({ brush: brush === value ? null : value, selection: [] });
  } else {
    dab(player, selection, value);
  }
}

/**
 * Enters a value in the present mode. A digit that the cells already hold is taken out.
 * @param {Player} player
 * @param {Key[]} keys
 * @param {number} value
 */
export function dab(player, keys, value) {
  const mode = modeOf(player.state);
  const { digits } = player.state.history.now.position;
  const held = mode === "digits" && keys.every((key) => digits[key] === value);
  if (!value || held) eraseCells(player, keys, mode);
  else if (mode !== "colours" || value <= COLOUR_COUNT) enter(player, keys, value, mode);
}

/**
 * Counts the cell's digit up or down, with the empty cell between the highest and 1.
 * @param {Player} player
 * @param {Key} key
 * @param {1 | -1} way
 */
export function stepDigit(player, key, way) {
  const { puzzle, history } = player.state;
  const span = puzzle.digits + 1;
  const digit = ((history.now.position.digits[key] ?? 0) + way + span) % span;
  commit(player, write(puzzle, history.now, [key], digit || null, false), [key], "enter");
}

/**
 * @param {Player} player
 * @param {Key[]} keys
 * @param {Mode} mode
 */
export function eraseCells(player, keys, mode) {
  const { puzzle, history } = player.state;
  commit(player, erase(puzzle, history.now, mode, keys), keys, "erase");
}

/** @param {Player} player */
export function fillAllMarks(player) {
  const { puzzle, history } = player.state;
  if (player.edit(fillMarks(puzzle, history.now.position))) player.announce("Marks filled.");
}

/**
 * @param {Player} player
 * @param {Key[]} keys
 * @param {number} value
 * @param {Mode} mode
 * @param {string} [replaces]
 */
function enter(player, keys, value, mode, replaces) {
  const { puzzle, history, settings } = player.state;
  const from = (replaces && history.now.previous) || history.now;
  const position =
    mode === "digits"
      ? write(puzzle, from, keys, value, settings.cleanMarks)
      : toggle(puzzle, from.position, mode, keys, value);
  return commit(player, position, keys, "enter", replaces);
}

/**
 * @param {Player} player
 * @param {import("../game/moves.js").Position} position
 * @param {Key[]} keys
 * @param {"enter" | "erase"} tone
 * @param {string} [replaces]
 */
function commit(player, position, keys, tone, replaces) {
  const edit = player.edit(position, { replaces });
  if (edit) {
    player.announce(describeCells(player.state, keys));
    sound(player, tone);
  }
  return edit;
}
