/** Inputs for a rule's fields, and a way to redraw a panel without losing the focus. */

import { nameOf } from "#page/board/geometry.js";
import { h, setChildren } from "#page/common/dom.js";

/** @import { Child } from "#page/common/dom.js" */
/** @import { Cell, Field } from "#page/editor/model/types.js" */

const FOCUSABLE = "button, input, select, textarea, summary";

/** @type {Record<string, string>} */
export const SIGNS = { "-": "−", x: "×", "/": "÷" };

/** @type {(text: string) => string} */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Replaces the children, and keeps the focus in its place.
 * @param {Element} element
 * @param {Child[]} children
 */
export function refill(element, ...children) {
  const controls = () => /** @type {HTMLElement[]} */ ([...element.querySelectorAll(FOCUSABLE)]);
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const index = controls().indexOf(focused);
  setChildren(element, ...children);
  if (index >= 0) (controls()[index] ?? controls().at(-1))?.focus({ preventScroll: true });
}

/** @param {Element} element */
export const isTypingIn = (element) =>
  element.querySelector("textarea:focus, input:not([type=checkbox]):focus") !== null;

/** @type {(text: string) => Cell[]} */
const cellsIn = (text) =>
  Array.from(text.matchAll(/r(\d+)c(\d+)/gi), (m) => [Number(m[1]) - 1, Number(m[2]) - 1]);

/** @type {(text: string) => unknown} */
function json(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * How each kind of typed field is shown and read. Undefined says that it has no value yet.
 * What is no number is kept as typed, so that the verdict can say what is wrong with it.
 * @type {Record<string, { show: (value: any) => string, read: (text: string) => unknown, hint?: string }>}
 */
const FIELD_FORMATS = {
  number: { show: String, read: (text) => (Number.isFinite(+text) ? +text : text) },
  numbers: {
    show: (list) => list.join(" "),
    read: (t) => t.match(/\d+(\.\d+)?/g)?.map(Number),
    hint: "1 2 3",
  },
  cell: { show: (cell) => nameOf(`${cell}`), read: (text) => cellsIn(text)[0], hint: "r1c1" },
  cells: {
    show: (cells) => cells.map(String).map(nameOf).join(" "),
    read: cellsIn,
    hint: "r1c1 r1c2",
  },
  text: { show: String, read: String },
  colour: { show: String, read: String },
  json: { show: JSON.stringify, read: json, hint: "JSON" },
};

/**
 * @param {Field} field
 * @param {any} value
 * @param {(value: unknown) => void} set
 */
export function controlFor({ name, input, choices = [], optional }, value, set) {
  const title = capitalised(name.replaceAll("_", " "));
  if (input === "choice") {
    const buttons = choices.map((choice) =>
      h(
        "button",
        { "aria-pressed": choice === value, onclick: () => set(choice) },
        SIGNS[choice] ?? `${choice}`,
      ),
    );
    return h("div", { class: "segments", role: "group", "aria-label": title }, ...buttons);
  }
  if (input === "flag") {
    const box = h("input", { type: "checkbox", checked: value, onchange: () => set(!value) });
    return h("label", { class: "setting" }, box, title);
  }
  const { show, read, hint } = FIELD_FORMATS[input];
  /** @type {HTMLInputElement} */
  const box = h("input", {
    class: input,
    type: input === "colour" ? "color" : "text",
    inputmode: input === "number" && "decimal",
    autocomplete: "off",
    placeholder: hint,
    value: value == null ? "" : show(value),
    oninput: () => set(box.value.trim() ? read(box.value) : optional ? null : undefined),
  });
  return h("label", { class: "setting" }, title, box);
}
