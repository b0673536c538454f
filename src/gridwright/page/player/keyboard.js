/** The keys. Digits and modes go by where a key is, so they work on every layout. */

import { nextCell } from "../board/geometry.js";
import { ARROWS, sweep } from "../board/selection.js";
import { check } from "./checking.js";
import { drawStep, eraseStep, togglePen } from "./drawing.js";
import { eraseCells, fillAllMarks, stepDigit, typeFigure } from "./entry.js";
import { advanceHint } from "./help.js";
import { redo, undo } from "./history.js";
import { showKeys } from "./keys-dialog.js";
import { isLyne } from "./state.js";

/** @typedef {import("./player.js").Player} Player */
/** @typedef {import("../game/digits.js").Mode} Mode */

/** @type {Record<string, Mode>} */
const MODES = { KeyZ: "digits", KeyX: "corner", KeyC: "centre", KeyV: "colours" };

/** The keys around S, and those around the number pad's 5. */
const COMPASS = Object.fromEntries(
  ["Q7", "W8", "E9", "A4", "", "D6", "Z1", "X2", "C3"].flatMap(([letter, figure], n) => {
    const step = [Math.floor(n / 3) - 1, (n % 3) - 1];
    return letter ? [`Key${letter}`, `Numpad${figure}`].map((code) => [code, step]) : [];
  }),
);

/**
 * A shortcut such as Ctrl+Z follows the letter on the key, or its place if that is not Latin.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^Key[A-Z]$/.test(code) ? code[3].toLowerCase() : "";
}

/** @param {Player} player */
export function listenToKeys(player) {
  const hold = (/** @type {KeyboardEvent} */ event) =>
    player.update({ heldMode: isForBoard(event) ? modifierMode(event) : null });
  document.addEventListener("keyup", hold);
  addEventListener("blur", () => player.update({ heldMode: null }));
  document.addEventListener("keydown", (event) => {
    hold(event);
    if (!event.defaultPrevented && isForBoard(event) && press(player, event)) {
      event.preventDefault();
    }
  });
}

/** @param {KeyboardEvent} event */
function isForBoard({ target, key }) {
  const typing = "input, textarea, select, dialog, [contenteditable]";
  const taken = key === "Enter" || key === " " ? `${typing}, button, a, summary` : typing;
  return !(target instanceof Element && target.closest(taken));
}

/**
 * @param {KeyboardEvent} event
 * @returns {Mode | null}
 */
function modifierMode(event) {
  // With Num Lock on, Windows hides Shift from the number pad and sends End for 1 instead.
  const hiddenShift =
    /^Numpad\d$/.test(event.code) && !/^\d$/.test(event.key) && event.getModifierState("NumLock");
  if (event.altKey) return "colours";
  if (event.ctrlKey || event.metaKey) return "centre";
  return event.shiftKey || hiddenShift ? "corner" : null;
}

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key did something
 */
function press(player, event) {
  const { paused, puzzle } = player.state;
  const command = event.ctrlKey || event.metaKey;
  const letter = event.altKey ? "" : letterOf(event);
  /** @type {Record<string, () => unknown>} */
  const always = { p: () => player.update({ paused: !paused }), "?": () => showKeys(player) };
  /** @type {Record<string, () => unknown>} */
  const playing = {
    "^z": () => (event.shiftKey ? redo(player) : undo(player)),
    "^y": () => redo(player),
    "^a": () => player.update({ selection: puzzle.cells }),
    h: () => advanceHint(player),
    Enter: () => check(player),
    Escape: () =>
      player.update({ selection: [], pen: null, brush: null, hint: null, message: null }),
    ...(!isLyne(player.state) && { f: () => fillAllMarks(player) }),
  };
  const name = `${command ? "^" : ""}${letter || event.key}`;
  if (!paused && (isLyne(player.state) ? pressForPaths : pressForDigits)(player, event))
    return true;
  const action = always[name] ?? (paused ? null : playing[name]);
  action?.();
  return Boolean(action) || (event.key === "Tab" && !paused && tab(player, event));
}

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
function pressForDigits(player, event) {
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
    player.update({ mode: MODES[event.code] });
    player.announce(`Mode: ${MODES[event.code]}.`);
  } else return false;
  return true;
}

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
function pressForPaths(player, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const step = COMPASS[event.code] ?? ARROWS[event.key];
  if (step) drawStep(player, step) || moveCursor(player, step, false);
  else if ([" ", "KeyS", "Numpad5"].some((k) => k === event.key || k === event.code))
    togglePen(player);
  else if (event.key === "Backspace" || event.key === "Delete") eraseStep(player);
  else return false;
  return true;
}

/**
 * @param {Player} player
 * @param {number[]} step
 * @param {boolean} extend
 */
function moveCursor(player, step, extend) {
  const { puzzle, cursor, selection } = player.state;
  const to = selection.length ? nextCell(puzzle, puzzle.isOpen, cursor, step) : cursor;
  const others = selection.filter((key) => key !== to);
  player.update({ cursor: to, selection: sweep(others, to, extend)([to]) });
}

/**
 * Tab walks the cells and leaves after the last. With nothing selected it leaves at once.
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
function tab(player, { target, shiftKey }) {
  const { puzzle, cursor, selection } = player.state;
  const onBoard = target instanceof Element && target.matches("[role=gridcell]");
  const to = puzzle.cells[puzzle.cells.indexOf(cursor) + (shiftKey ? -1 : 1)];
  if (!onBoard || !selection.length || !to) return false;
  player.update({ cursor: to, selection: [to] });
  return true;
}
