/** The keys. Digits and modes go by where a key is, so they work on every layout. */

import { CONTROLS, TYPING } from "#page/common/board-focus.js";
import { fillAllMarks, modifierMode } from "#page/player/cell-input.js";
import { check } from "#page/player/checking.js";
import { advanceHint } from "#page/player/help.js";
import { redo, undo } from "#page/player/history.js";
import { showKeys } from "#page/player/keys-dialog.js";

/** @typedef {import("./player.js").Player} Player */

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
    if (!event.defaultPrevented && isForBoard(event) && pressKey(player, event)) {
      event.preventDefault();
    }
  });
}

/** @param {KeyboardEvent} event */
function isForBoard({ target, key }) {
  const taken = key === "Enter" || key === " " ? `${TYPING}, ${CONTROLS}` : TYPING;
  return !(target instanceof Element && target.closest(taken));
}

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key did something
 */
export function pressKey(player, event) {
  const { paused, puzzle, strategy } = player.state;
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
      player.update({ selection: [], pen: null, chosenDigit: null, hint: null, message: null }),
    ...(strategy.hasDigits && { f: () => fillAllMarks(player) }),
  };
  const name = `${command ? "^" : ""}${letter || event.key}`;
  if (!paused && strategy.pressKey(player, event)) return true;
  const action = always[name] ?? (paused ? null : playing[name]);
  action?.();
  return Boolean(action) || (event.key === "Tab" && !paused && tab(player, event));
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
