/** Modal dialogs, which leave the document when they close. */

import { h } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function showDialog(title, ...content) {
  const close = h(
    "button",
    { class: "quiet", "aria-label": "Close", onclick: () => dialog.close() },
    icon("close"),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, closedby: "any" },
    h("div", { class: "dialog-head" }, h("h2", {}, title), close),
    h("div", { class: "stack" }, ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} consequence
 * @param {string} action the label of the button that agrees
 * @returns {Promise<boolean>}
 */
export function confirmed(question, consequence, action) {
  const dialog = showDialog(
    question,
    h("p", {}, consequence),
    h(
      "div",
      { class: "row" },
      h("button", { class: "primary", onclick: () => dialog.close("yes") }, action),
      h("button", { autofocus: true, onclick: () => dialog.close() }, "Cancel"),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
