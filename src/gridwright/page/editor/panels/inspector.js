/** Under the board: how the current tool works, and the fields of the chosen item. */

import { h } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";
import { footprint, has } from "#page/editor/model/cells.js";
import { changed, itemAt, removed, withDigits } from "#page/editor/model/draft.js";
import { fieldsOf, LAYOUTS } from "#page/editor/model/layouts.js";
import { capitalised, controlFor, isTypingIn, refill } from "#page/editor/panels/controls.js";
import { gridArrows } from "#page/editor/panels/grids.js";
import { iconOf } from "#page/editor/panels/toolbox.js";

/** @import { Editor } from "#page/editor/editor.js" */
/** @import { Field, State } from "#page/editor/model/types.js" */

/**
 * @param {Editor} editor
 * @param {HTMLElement} board
 */
export function inspectorOf(editor, board) {
  const about = h("div", { class: "about" });
  const fields = h("div", {
    class: "fields",
    onkeydown: ({ key, target }) => key === "Enter" && target.matches("input") && board.focus(),
  });
  /** @type {(action: () => void) => () => void} */
  const thenBoard = (action) => () => {
    action();
    board.focus({ preventScroll: true });
  };

  /** @type {(field: Field, value: unknown) => void} */
  function set({ name, input }, value) {
    const { draft, chosen, tool } = editor.state;
    if (chosen?.list !== "rules") {
      // A drawing cannot be half made, so it keeps its last good value.
      if (value === undefined || (input === "number" && typeof value !== "number")) return;
      // The next drawing looks like the last.
      tool.values = { ...tool.values, [name]: value };
    }
    if (chosen) editor.edit(changed(draft, chosen, { [name]: value }), `${chosen.index} ${name}`);
  }

  /** @param {State} state */
  function controls(state) {
    const { draft, chosen, tool, cursor, picture, findings } = state;
    const item = itemAt(draft, chosen);
    const values = item ?? (LAYOUTS[tool.layout].group === "Drawings" ? tool.values : null);
    if (values) {
      const remove = thenBoard(() => chosen && editor.edit(removed(editor.state.draft, chosen)));
      return [
        ...fieldsOf(state).map((field) =>
          controlFor(field, values[field.name], (v) => set(field, v)),
        ),
        tool.layout === "grids" && gridArrows(editor),
        item && h("button", { class: "quiet danger", onclick: remove }, icon("trash"), "Remove"),
      ];
    }
    if (tool.layout === "answer") {
      const [solution] = findings.verdict?.solutions ?? [];
      const digits = new Map(solution?.map(([row, column, digit]) => [`${row},${column}`, digit]));
      /** @type {(digitOf: (cell: number[]) => number | null) => () => void} */
      const store = (digitOf) =>
        thenBoard(() => editor.edit({ draft: withDigits(draft, "answer", digitOf) }));
      const fill = store((cell) => digits.get(`${cell}`) ?? null);
      return [
        h("button", { disabled: !solution, onclick: fill }, "Fill with a solution"),
        h("button", { disabled: !draft.answer, onclick: store(() => null) }, "Clear"),
      ];
    }
    if (tool.layout !== "givens" || picture?.draft !== draft) return [];
    return draft.rules.map(
      (rule, index) =>
        has(footprint(rule), cursor) &&
        h(
          "button",
          { onclick: thenBoard(() => editor.choose({ list: "rules", index })) },
          capitalised((picture.labels[index] ?? rule.name).replace(/^the | at r\d+c\d+$/g, "")),
        ),
    );
  }

  editor.watch(["tool"], ({ tool }) => {
    const { how } = LAYOUTS[tool.layout];
    const title = h("p", {}, h("strong", {}, tool.label), h("span", {}, tool.sentence));
    refill(about, iconOf(tool), h("div", {}, title, h("p", { class: "muted" }, how)));
  });
  editor.watch(["tool", "chosen", "draft", "cursor", "picture", "findings"], (state) => {
    // A panel redrawn between a press and its release would lose the click.
    const key = JSON.stringify([state.tool.label, state.chosen, itemAt(state.draft, state.chosen)]);
    if (isTypingIn(fields) || (state.chosen && key === fields.dataset.shown)) return;
    fields.dataset.shown = key;
    refill(fields, ...controls(state));
  });
  return h("section", { class: "inspector", "aria-label": "Current tool" }, about, fields);
}
