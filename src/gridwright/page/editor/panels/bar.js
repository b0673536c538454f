/** The top bar: undo, whether the draft is saved, and New, Open and Export. */

import { h } from "#page/common/dom.js";
import { barItem } from "#page/common/top-bar.js";
import { showOpen } from "#page/editor/opening.js";
import { showExports, testPlay } from "#page/editor/panels/exports.js";
import { showKeys } from "#page/editor/panels/keys.js";
import { showNew } from "#page/editor/panels/new-draft.js";

const SAVING = {
  "": "",
  saving: "Saving…",
  saved: "Saved",
  waiting: "Kept in this browser",
  unsafe: "Not saved yet",
};

/**
 * @param {import("../editor.js").Editor} editor
 * @param {import("../model/types.js").Family[]} families
 */
export function barOf(editor, families) {
  const saved = h("span", { id: "saving", class: "muted" });
  const undo = barItem("undo", "Undo", () => editor.undo());
  const redo = barItem("redo", "Redo", () => editor.redo());
  editor.watch(["saving"], ({ saving }) => {
    saved.textContent = SAVING[saving];
    saved.dataset.state = saving;
  });
  editor.watch(["past", "future"], ({ past, future }) => {
    undo.disabled = !past.length;
    redo.disabled = !future.length;
  });
  return [
    saved,
    undo,
    redo,
    barItem("plus", "New", () => showNew(families)),
    barItem("open", "Open", showOpen),
    barItem("help", "Keys", showKeys, "quiet for-keyboards"),
    barItem("eye", "Test play", () => testPlay(editor), ""),
    barItem("upload", "Export", () => showExports(editor), "primary"),
  ];
}
