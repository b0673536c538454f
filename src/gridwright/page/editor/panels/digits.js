/** The field in which a setter chooses the digits. */

import { h } from "#page/common/dom.js";
import { digitsText, withDigitSet } from "#page/editor/model/digit-set.js";

/** @param {import("../editor.js").Editor} editor */
export function digitsPanel(editor) {
  if (!editor.state.family.any_digits) return null;
  const onchange = () => {
    const draft = withDigitSet(editor.state.draft, box.value);
    if (typeof draft === "string") editor.update({ message: draft });
    else editor.edit({ draft });
    box.value = digitsText(editor.state.draft);
  };
  /** @type {HTMLInputElement} */
  const box = h("input", { type: "text", autocomplete: "off", placeholder: "0-8", onchange });
  editor.watch(["draft"], ({ draft }) => {
    box.value = digitsText(draft);
  });
  return h("section", { class: "card" }, h("label", { class: "setting" }, "Digit set", box));
}
