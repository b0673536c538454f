/** Keys on the screen, for a device that has none. */

import { h } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";
import { finishItem } from "#page/editor/board/keyboard.js";

/** @param {import("../editor.js").Editor} editor */
export function keypadOf(editor) {
  const digits = Array.from("1234567890", (digit) =>
    h("button", { onclick: () => editor.type(digit) }, digit),
  );
  const shift = h(
    "button",
    { onclick: () => editor.update({ adding: !editor.state.adding }) },
    "Shift",
  );
  editor.watch(["adding"], ({ adding }) => shift.setAttribute("aria-pressed", `${adding}`));
  return h(
    "div",
    { class: "keypad", role: "group", "aria-label": "Keypad" },
    ...digits,
    h(
      "button",
      { "aria-label": "Backspace", onclick: () => editor.type("Backspace") },
      icon("erase"),
    ),
    shift,
    h("button", { class: "long", onclick: () => finishItem(editor) }, "Enter"),
  );
}
