/** The top bar: undo, whether the draft is saved, and New, Open and Export. */

import { h } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";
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

/** @type {(name: import("../../common/icons.js").IconName, label: string, onclick: () => unknown, look?: string) => HTMLButtonElement} */
const item = (name, label, onclick, look = "quiet") =>
  h(
    "button",
    { class: look, "aria-label": label, title: label, onclick },
    icon(name),
    h("span", { class: "wide" }, label),
  );

/**
 * @param {import("../editor.js").Editor} editor
 * @param {import("../model/types.js").Family[]} families
 */
export function barOf(editor, families) {
  const saved = h("span", { id: "saving", class: "muted" });
  const undo = item("undo", "Undo", () => editor.undo());
  const redo = item("redo", "Redo", () => editor.redo());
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
    item("plus", "New", () => showNew(families)),
    item("open", "Open", () => showOpen(families)),
    item("help", "Keys", showKeys, "quiet wide"),
    item("play", "Test play", () => testPlay(editor), ""),
    item("upload", "Export", () => showExports(editor), "primary"),
  ];
}
