/** The list of keys. */

import { showDialog } from "../common/dialog.js";
import { h } from "../common/dom.js";
import { isLyne } from "./state.js";

const DIGITS = {
  Arrows: "Move. With Shift or Ctrl, add to the selection",
  Tab: "Next cell. After Esc, leave the board",
  "1 to 9": "Enter a digit. Type both figures of one above 9",
  "Ctrl+digit": "Centre mark",
  "Shift+digit": "Corner mark",
  "Alt+digit": "Colour",
  "Backspace, Delete, Space": "Erase. With Alt, erase colours",
  "Z, X, C, V": "Digit, corner, centre and colour modes. When stepping, Z counts up and X down",
  F: "Fill the marks",
  "F2, Ctrl+N": "Between the cell and its note",
  "Ctrl+B, I, U, K": "In a note: bold, italic, underline, strike through",
};

const PATHS = {
  Space: "Put the pen down on an end or a path, or lift it",
  Arrows: "Move, or draw",
  "Q, E, Z, C": "The same, diagonally. The number pad has all eight ways",
  Backspace: "Take a step back",
};

const COMMON = { Enter: "Check", "Ctrl+Z, Ctrl+Y": "Undo, redo", P: "Pause" };
const SERVED = { H: "Hint, one stage a press", F4: "Another puzzle" };

/** @param {import("./player.js").Player} player */
export function showKeys(player) {
  const keys = {
    ...(isLyne(player.state) ? PATHS : DIGITS),
    ...COMMON,
    ...(player.backend.solver && SERVED),
  };
  const rows = Object.entries(keys).flatMap(([key, meaning]) => [
    h("dt", {}, h("kbd", {}, key)),
    h("dd", {}, meaning),
  ]);
  showDialog("Keys", h("dl", { class: "keys" }, ...rows));
}
