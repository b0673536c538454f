/** The buttons that move the chosen grid, for a setter with no mouse to drag it. */

import { h } from "#page/common/dom.js";
import { gridStep, moveGrid } from "#page/editor/model/grids.js";

const DIRECTIONS = /** @type {const} */ ([
  ["left", "←", 0, -1],
  ["up", "↑", -1, 0],
  ["down", "↓", 1, 0],
  ["right", "→", 0, 1],
]);

/** @param {import("../editor.js").Editor} editor */
export function gridArrows(editor) {
  const buttons = DIRECTIONS.map(([name, arrow, down, right]) => {
    /** @param {MouseEvent} event */
    const onclick = ({ shiftKey }) => {
      const { draft, tools, chosen, adding } = editor.state;
      const [height, width] = gridStep(tools, shiftKey || adding);
      const step = [down * height, right * width];
      if (chosen) editor.edit({ draft: moveGrid(draft, tools, chosen.index, step) });
    };
    return h("button", { "aria-label": `Move the grid ${name}`, onclick }, arrow);
  });
  return h("div", { class: "segments", role: "group", "aria-label": "Move the grid" }, ...buttons);
}
