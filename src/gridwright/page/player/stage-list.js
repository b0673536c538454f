/** A long step's stages, as a list that is stepped through on the board. */

import { h } from "#page/common/dom.js";

/**
 * @typedef {object} Stages
 * @property {{ text: string, depth: number }[]} items
 * @property {number} at the one on the board, or -1 for the whole step
 * @property {(at: number) => unknown} show
 */

/** @param {Stages} stages */
export function stageList({ items, at, show }) {
  const last = items.length - 1;
  /** @type {(name: string, label: string, to: number) => HTMLElement} */
  const button = (name, label, to) =>
    h("button", { "data-control": name, onclick: () => show(to) }, label);
  const rows = items.map(({ text, depth }, n) => {
    const row = button(`stage-${n}`, text, n);
    row.className = "stage-text";
    row.style.marginLeft = `${depth * 0.8}rem`;
    if (n === at) row.setAttribute("aria-current", "step");
    return h("li", {}, row);
  });
  const onward = at < 0 ? "Step through" : at < last ? "Forward" : "Whole step";
  return h(
    "div",
    { class: "stages" },
    h(
      "div",
      { class: "stepper" },
      button("next", onward, at < last ? at + 1 : -1),
      at >= 0 && button("back", "Back", at - 1),
      at >= 0 && h("span", { class: "muted" }, `${at + 1} of ${items.length}`),
    ),
    h("ol", {}, ...rows),
  );
}

/**
 * Keeps the current stage in sight, and the keyboard on the control that was used.
 * @param {HTMLElement} parent
 * @param {string | null | undefined} control
 */
export function followStage(parent, control) {
  const current = parent.querySelector(".stages [aria-current]");
  const list = parent.querySelector(".stages ol");
  if (current && list)
    list.scrollTop += current.getBoundingClientRect().bottom - list.getBoundingClientRect().bottom;
  const used = control && parent.querySelector(`[data-control="${control}"]`);
  if (used instanceof HTMLElement) used.focus({ preventScroll: true });
}
