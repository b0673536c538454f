/** The dialog of things to do with one collection. */

import { call } from "#page/backend/client.js";
import { confirmed, showDialog } from "#page/common/dialog.js";
import { h } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";
import {
  download,
  importProgress,
  removeCollection,
  resetProgress,
} from "#page/library/actions.js";
import { collectionTitle } from "#page/library/words.js";

/** @typedef {() => Promise<import("./actions.js").Outcome>} Action */

/**
 * @param {import("../backend/messages.js").Summary} collection
 * @param {(action: Action) => void} perform
 */
export function showManage({ name, shipped }, perform) {
  /**
   * @param {import("../common/icons.js").IconName} picture
   * @param {string} label
   * @param {Action} action
   */
  const button = (picture, label, action) => {
    const onclick = () => {
      dialog.close();
      perform(action);
    };
    return h("button", { onclick }, icon(picture), label);
  };
  const puzzles = () => call("exportCollection", { name });
  const progress = () => call("exportProgress", { collection: name });
  const dialog = showDialog(
    collectionTitle(name),
    h("h3", {}, "Puzzles"),
    h(
      "div",
      { class: "row" },
      button("download", "Export puzzles", () => download(puzzles(), `${name}.jsonl`)),
      !shipped && button("trash", "Remove collection", () => removeCollection(name)),
    ),
    h("h3", {}, "Progress"),
    h("p", { class: "muted" }, "SUDOKU8000 keeps which numbers are solved in sudoku-8000.mem."),
    h(
      "div",
      { class: "row" },
      button("upload", "Import .mem", () => (shipped ? importToBank(name) : importProgress(name))),
      button("download", "Export .mem", () => download(progress(), "sudoku-8000.mem")),
      button("restart", "Reset progress", () => resetProgress(name)),
    ),
  );
}

/**
 * The file holds only numbers, so nothing in it says which bank it came from.
 * @param {string} name
 */
async function importToBank(name) {
  const question = `Was the file exported from “${collectionTitle(name)}”?`;
  const consequence =
    "This is Gridwright’s own bank. A file that SUDOKU8000 saved numbers other puzzles, and would " +
    "mark the wrong ones as solved. Add its sudoku-8000.rom, and import into that collection.";
  if (await confirmed(question, consequence, "Yes, import")) return importProgress(name);
}
