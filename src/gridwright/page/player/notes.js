/** The notes box. A note is stored as runs of text with styles, and never as markup. */

import { nameOf } from "#page/board/geometry.js";
import { h } from "#page/common/dom.js";
import { patched } from "#page/game/moves.js";
import { check } from "#page/player/checking.js";
import { letterOf } from "#page/player/keyboard.js";

/** @typedef {import("../game/moves.js").Note} Note */

const STYLES = /** @type {const} */ ([
  { tag: "b", key: "b", command: "bold", label: "Bold", marked: "b, strong" },
  { tag: "i", key: "i", command: "italic", label: "Italic", marked: "i, em" },
  { tag: "u", key: "u", command: "underline", label: "Underline", marked: "u" },
  { tag: "s", key: "k", command: "strikeThrough", label: "Strike through", marked: "s, strike" },
]);

/** @param {Note} note */
export function noteNodes(note) {
  return note.map(([text, styles]) =>
    STYLES.filter(({ tag }) => styles.includes(tag)).reduce(
      (inner, { tag }) => h(tag, {}, inner),
      /** @type {Node} */ (new Text(text)),
    ),
  );
}

/** @param {import("./player.js").Player} player */
export function notesBox(player) {
  const box = h("div", { class: "note-text", role: "textbox", contenteditable: "true" });
  const buttons = STYLES.map(({ tag, key, command, label }) => {
    const title = `${label} (Ctrl+${key.toUpperCase()})`;
    // execCommand is still the only way to style a selection and keep the caret and its undo.
    const onclick = () => {
      box.focus();
      document.execCommand(command);
    };
    return h(
      "button",
      { class: "quiet", "aria-label": label, title, onclick },
      h(tag, {}, label[0]),
    );
  });
  const element = h("div", { class: "notes" }, box, ...buttons);
  /** @type {string | null} the edit that further typing replaces, so that it undoes as one */
  let typing = null;

  player.watch(
    ({ puzzle, cursor, history }) => [puzzle, cursor, history.now.position.notes[cursor]],
    (state) => {
      const note = state.history.now.position.notes[state.cursor] ?? [];
      element.hidden = !state.strategy.hasDigits;
      box.ariaLabel = `Note for ${nameOf(state.cursor)}`;
      if (JSON.stringify(noteIn(box)) !== JSON.stringify(note))
        box.replaceChildren(...noteNodes(note));
    },
  );

  box.addEventListener("input", () => {
    const { cursor, history } = player.state;
    const note = noteIn(box);
    const position = patched(history.now.position, {
      notes: { [cursor]: note.length ? note : null },
    });
    const replaces = typing && typing === history.now.edit?.id ? typing : undefined;
    typing = player.edit(position, { replaces });
  });
  box.addEventListener("blur", () => {
    typing = null;
  });
  box.addEventListener("paste", (event) => {
    event.preventDefault();
    const text = event.clipboardData?.getData("text/plain") ?? "";
    document.execCommand("insertText", false, text.replace(/\s+/g, " "));
  });
  box.addEventListener("drop", (event) => event.preventDefault());

  document.addEventListener("keydown", (event) => {
    if (element.hidden || player.state.paused || document.querySelector("dialog")) return;
    const inBox = event.target === box;
    const letter = event.ctrlKey || event.metaKey ? letterOf(event) : "";
    const style = STYLES.find(({ key }) => key === letter);
    if (event.key === "F2" || letter === "n" || (inBox && event.key === "Escape")) {
      player.update({ selection: [player.state.cursor] });
      if (!inBox) getSelection()?.setPosition(box, box.childNodes.length);
      if (!inBox) box.focus();
    } else if (inBox && style) document.execCommand(style.command);
    else if (inBox && event.key === "Enter") check(player);
    else return;
    event.preventDefault();
  });
  return element;
}

/** @param {HTMLElement} box */
function noteIn(box) {
  /** @type {Note} */
  const note = [];
  const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const { parentElement, textContent } = node;
    const styles = STYLES.map(({ tag, marked }) =>
      parentElement?.closest(marked) ? tag : "",
    ).join("");
    const last = note.at(-1);
    if (last?.[1] === styles) last[0] += textContent;
    else if (textContent) note.push([textContent, styles]);
  }
  return note;
}
