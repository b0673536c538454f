/** Entering digits, marks and colours, by whatever device. */

import { cellAt } from "#page/board/geometry.js";
import { ARROWS, dragSelection } from "#page/board/selection.js";
import { erase, fillMarks, stepFrom, stepMark, toggle, write } from "#page/game/digits.js";
import { moveCursor } from "#page/player/cursor.js";
import { sound } from "#page/player/sounds.js";
import { describeCells } from "#page/player/speech.js";
import { modeOf } from "#page/player/state.js";

/** @typedef {import("./player.js").Player} Player */
/** @typedef {import("../board/geometry.js").Key} Key */
/** @typedef {import("../game/digits.js").Mode} Mode */

const COLOURS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** What the eraser stands for among the pad's values, of which 0 may be one. */
export const ERASER = -1;

/** @type {(puzzle: import("../game/puzzle.js").Puzzle, mode: Mode) => number[]} */
export const valuesIn = (puzzle, mode) => (mode === "colours" ? COLOURS : puzzle.values);

export const CELL_KEYS = {
  Arrows: "Move. With Shift or Ctrl, add to the selection",
  Tab: "Next cell. After Esc, leave the board",
  "0 to 9": "Enter a digit. Type both figures of one above 9",
  "Ctrl+digit": "Centre mark",
  "Shift+digit": "Corner mark",
  "Alt+digit": "Colour",
  "Backspace, Delete, Space": "Erase. With Alt, erase colours",
  "Z, X, C, V": "Digit, corner, centre and colour modes. When stepping, Z counts up and X down",
  F: "Fill the marks",
  "F2, Ctrl+N": "Between the cell and its note",
  "Ctrl+B, I, U, K": "In a note: bold, italic, underline, strike through",
};

/** @type {Record<string, Mode>} */
const MODES = { KeyZ: "digits", KeyX: "corner", KeyC: "centre", KeyV: "colours" };

/** How near a drag must come to a cell's middle, in cells. */
const REACH = 0.45;

/** Two figures typed within this time are one digit, on a board that has digits above 9. */
const SECOND_FIGURE_MS = 900;

/** @type {{ figure: number, mode: Mode, keys: Key[], edit: string | null, at: number } | null} */
let typed = null;

/**
 * @param {Player} player
 * @param {Key} pressed
 * @param {PointerEvent} event
 * @returns {import("../board/pointer.js").Stroke}
 */
export function cellStroke(player, pressed, event) {
  const { puzzle, selection, multiple, settings, chosenDigit } = player.state;
  const extend = multiple || event.shiftKey || event.ctrlKey || event.metaKey;
  const select = dragSelection(selection, pressed, extend);
  const touched = [pressed];
  player.update({ selection: select(touched), cursor: pressed });
  return {
    move(point) {
      const key = cellAt(point, REACH);
      if (!key || !puzzle.isOpen(key) || touched.includes(key)) return;
      touched.push(key);
      player.update({ selection: select(touched), cursor: key });
    },
    end() {
      if (settings.input === "digit" && chosenDigit !== null) {
        enterOrErase(player, touched, chosenDigit);
        player.update({ selection: [] });
      } else if (settings.input === "step" && touched.length === 1 && !extend) {
        stepDigit(player, pressed, event.button === 2 ? -1 : 1);
      }
    },
    cancel: () => player.update({ selection }),
  };
}

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
export function pressCellKey(player, event) {
  const { selection, cursor, settings } = player.state;
  const held = modifierMode(event);
  const mode = held ?? player.state.mode;
  const figure = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const stepping = settings.input === "step" && (event.code === "KeyZ" || event.code === "KeyX");
  if (figure) typeFigure(player, Number(figure), mode);
  else if (ARROWS[event.key] && !event.altKey) moveCursor(player, ARROWS[event.key], held !== null);
  else if (["Backspace", "Delete", " "].includes(event.key)) eraseCells(player, selection, mode);
  else if (stepping && !held) {
    player.update({ selection: [cursor] });
    stepDigit(player, cursor, event.code === "KeyZ" ? 1 : -1);
  } else if (MODES[event.code] && !held) {
    // Stepping takes Z, so there a mode's own key leads back to digits.
    const back = settings.input === "step" && MODES[event.code] === mode;
    player.update({ mode: back ? "digits" : MODES[event.code] });
    player.announce(`Mode: ${player.state.mode}.`);
  } else return false;
  return true;
}

/**
 * @param {KeyboardEvent} event
 * @returns {Mode | null}
 */
export function modifierMode(event) {
  // With Num Lock on, Windows hides Shift from the number pad and sends End for 1 instead.
  const hiddenShift =
    /^Numpad\d$/.test(event.code) && !/^\d$/.test(event.key) && event.getModifierState("NumLock");
  if (event.altKey) return "colours";
  if (event.ctrlKey || event.metaKey) return "centre";
  return event.shiftKey || hiddenShift ? "corner" : null;
}

/**
 * @param {Player} player
 * @param {number} figure 0 to 9
 * @param {Mode} mode
 */
function typeFigure(player, figure, mode) {
  const { puzzle, selection, history, settings } = player.state;
  const values = valuesIn(puzzle, mode);
  const first = typed;
  const follows =
    first?.mode === mode &&
    first.keys === selection &&
    (!first.edit || first.edit === history.now.edit?.id) &&
    performance.now() - first.at < SECOND_FIGURE_MS &&
    values.includes(first.figure * 10 + figure);
  const alone = figure === 0 && !values.includes(0) ? 10 : figure;
  const value = follows ? first.figure * 10 + figure : alone;
  // A figure that is no digit of this board may still begin one.
  const fits = values.includes(value);
  typed = null;
  if (fits && settings.input === "digit") player.update({ chosenDigit: value });
  const replaces = (follows && first.edit) || undefined;
  const edit = fits ? enter(player, selection, value, mode, replaces) : null;
  if (!follows && figure) typed = { figure, mode, keys: selection, edit, at: performance.now() };
}

/**
 * A press on the pad, or on the ERASER.
 * @param {Player} player
 * @param {number} value
 */
export function pressPad(player, value) {
  const { settings, chosenDigit, selection } = player.state;
  if (settings.input === "digit") {
    player.update({ chosenDigit: chosenDigit === value ? null : value, selection: [] });
  } else {
    enterOrErase(player, selection, value);
  }
}

/**
 * Enters a value in the present mode. A digit that the cells already hold is taken out.
 * @param {Player} player
 * @param {Key[]} keys
 * @param {number} value
 */
function enterOrErase(player, keys, value) {
  const mode = modeOf(player.state);
  const { digits } = player.state.history.now.position;
  const held = mode === "digits" && keys.every((key) => digits[key] === value);
  if (value === ERASER || held) eraseCells(player, keys, mode);
  else if (valuesIn(player.state.puzzle, mode).includes(value)) enter(player, keys, value, mode);
}

/**
 * Counts the cell's digit, or the mode's mark, up or down, with the empty cell between the ends.
 * @param {Player} player
 * @param {Key} key
 * @param {1 | -1} way
 */
function stepDigit(player, key, way) {
  const { puzzle, history } = player.state;
  const mode = modeOf(player.state);
  if (mode !== "digits") {
    const values = valuesIn(puzzle, mode);
    commit(player, stepMark(puzzle, history.now.position, mode, key, way, values), [key], "enter");
    return;
  }
  const digit = stepFrom(history.now.position.digits[key] ?? null, way, puzzle.values);
  commit(player, write(puzzle, history.now, [key], digit, false), [key], "enter");
}

/**
 * @param {Player} player
 * @param {Key[]} keys
 * @param {Mode} mode
 */
function eraseCells(player, keys, mode) {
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
