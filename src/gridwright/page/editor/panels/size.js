/** Rows and columns, for the families whose boards may change size. */

import { h } from "#page/common/dom.js";
import { resized } from "#page/editor/model/board.js";
import { capitalised } from "#page/editor/panels/controls.js";

/** @param {import("../editor.js").Editor} editor */
export function sizeOf(editor) {
  const { resizable, least, most } = editor.state.family;
  if (!resizable) return null;

  /** @param {"rows" | "columns"} side */
  function stepper(side) {
    /** @type {(step: number, sign: string, label: string) => HTMLElement} */
    const button = (step, sign, label) => {
      const onclick = () => {
        const { draft } = editor.state;
        const length = Math.max(least, Math.min(most, draft.board[side] + step));
        editor.edit({ draft: resized(editor.state, { [side]: length }), chosen: null });
      };
      return h("button", { "aria-label": `${label} ${side}`, onclick }, sign);
    };
    const count = h("span");
    editor.watch(["draft"], ({ draft }) => {
      count.textContent = `${capitalised(side)}: ${draft.board[side]}`;
    });
    const steps = h("div", { class: "segments" }, button(-1, "−", "Fewer"), button(1, "+", "More"));
    return h("div", { class: "field" }, count, steps);
  }

  return h(
    "section",
    { class: "card pair", "aria-label": "Size" },
    stepper("rows"),
    stepper("columns"),
  );
}
