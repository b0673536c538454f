/** What follows from a verdict: a clue to add, clues that conflict, or the grade and spare clues. */

import { h } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";
import { removed, withDigit } from "#page/editor/model/draft.js";
import { withNodesAt } from "#page/editor/model/nodes.js";
import { capitalised } from "#page/editor/panels/controls.js";

/** @import { Editor } from "#page/editor/editor.js" */
/** @import { Cell, Clue } from "#page/editor/model/types.js" */

/**
 * Listeners that highlight cells while an element is pointed at or has the focus.
 * @type {(editor: Editor, cells: Cell[]) => Record<string, () => void>}
 */
export function highlightOnHover(editor, cells) {
  const [on, off] = [cells, []].map((pointedAt) => () => editor.update({ pointedAt }));
  return { onpointerenter: on, onpointerleave: off, onfocusin: on, onfocusout: off };
}

/** @param {Editor} editor */
export function adviceOf(editor) {
  const { verdict, conflict, needless, grade } = editor.state.findings;
  if (verdict?.status === "multiple") return [suggestionOf(editor)];
  if (conflict) {
    const title = conflict.smallest
      ? "A smallest set of clues that conflict"
      : "These clues conflict";
    return [h("h3", {}, title), cluesOf(editor, conflict.clues)];
  }
  const spare = needless?.clues ?? [];
  return [
    grade?.grade &&
      h(
        "p",
        { id: "grade" },
        h("strong", {}, capitalised(grade.grade)),
        ` ${grade.rating?.toFixed(1)} `,
        h("span", { class: "muted" }, grade.techniques.slice(-4).join(", ")),
      ),
    grade && !grade.grade && h("p", { class: "muted" }, "It could not be graded in time."),
    needless?.complete && !spare.length && h("p", { class: "muted" }, "Every clue is needed."),
    spare.length > 0 && h("h3", {}, spare.length > 1 ? "Any one of these can go" : "This can go"),
    cluesOf(editor, spare),
  ];
}

/** @param {Editor} editor */
function suggestionOf(editor) {
  const { suggestion } = editor.state.findings;
  if (suggestion === null) return null;
  if (!suggestion)
    return h("p", { class: "suggestion muted" }, "Looking for the best clue to add…");
  const { text, cell, digit, nodes } = suggestion;
  const onclick = () => {
    const { draft } = editor.state;
    const next = editor.state.strategy.hasDigits
      ? withDigit(draft, "givens", [cell], digit)
      : withNodesAt(draft, cell, nodes);
    editor.edit({ draft: next, chosen: null });
  };
  return h(
    "div",
    { class: "suggestion", ...highlightOnHover(editor, [cell]) },
    h("span", {}, text),
    h("button", { onclick }, "Apply"),
  );
}

/** @type {(editor: Editor, clues: Clue[]) => HTMLElement} */
function cluesOf(editor, clues) {
  const rows = clues.map(({ label, cells, rule, given }) => {
    const canGo = given || (rule !== null && editor.state.draft.rules[rule]?.name !== "path");
    const remove = canGo && removal(editor, label, rule ?? cells);
    return h("li", highlightOnHover(editor, cells), h("span", {}, capitalised(label)), remove);
  });
  return h("ul", { class: "findings scrolls" }, ...rows);
}

/**
 * A button that removes a rule, by its index, or the givens in some cells.
 * @type {(editor: Editor, label: string, what: number | Cell[]) => HTMLElement}
 */
export function removal(editor, label, what) {
  const onclick = () => {
    const { draft } = editor.state;
    if (typeof what === "number") editor.edit(removed(draft, { list: "rules", index: what }));
    else editor.edit({ draft: withDigit(draft, "givens", what, null) });
  };
  return h("button", { class: "quiet", "aria-label": `Remove ${label}`, onclick }, icon("trash"));
}
