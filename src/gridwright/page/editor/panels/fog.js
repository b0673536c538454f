/** The fog's lights and triggers, set from the selected cells, and whether it can be got through. */

import { nameOf } from "#page/board/geometry.js";
import { h } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";
import {
  fogOf,
  isFog,
  withEffect,
  withLights,
  withoutTrigger,
  withTrigger,
} from "#page/editor/model/fog.js";
import { highlightOnHover } from "#page/editor/panels/advice.js";
import { refill } from "#page/editor/panels/controls.js";

/** @import { Editor } from "#page/editor/editor.js" */
/** @import { Cell, Draft } from "#page/editor/model/types.js" */

const MOST_NAMED = 3;

/** @param {Cell[]} cells */
const named = (cells) =>
  cells.length > MOST_NAMED
    ? `${cells.length} cells`
    : cells.map(String).map(nameOf).join(" ") || "nothing yet";

/** @param {Editor} editor */
export function fogPanel(editor) {
  /** @type {(change: (draft: Draft, selection: Cell[]) => Draft) => () => void} */
  const editing = (change) => () =>
    editor.edit({ draft: change(editor.state.draft, editor.state.selection) });
  const verdict = h("div", { class: "stack", id: "fog-verdict", "aria-live": "polite" });
  const triggers = h("ul", { class: "findings scrolls", "aria-label": "Triggers" });
  const remark = h("p", { class: "muted" });
  const card = h(
    "section",
    { class: "card stack", "aria-label": "Fog" },
    h("h2", {}, "Fog"),
    verdict,
    h(
      "div",
      { class: "switches" },
      h("button", { onclick: editing(withLights) }, "Light or fog selected cells"),
      h("button", { onclick: editing(withTrigger) }, "Make them a trigger"),
    ),
    remark,
    triggers,
  );

  /** @type {(trigger: import("../model/fog.js").Trigger, index: number) => HTMLElement} */
  function triggerRow([cells, cleared], index) {
    const aim = editing((draft, selection) => withEffect(draft, index, selection));
    const remove = editing((draft) => withoutTrigger(draft, index));
    const name = named(cells);
    return h(
      "li",
      highlightOnHover(editor, [...cells, ...cleared]),
      h("span", {}, `${name} uncovers ${named(cleared)}`),
      h(
        "button",
        { "aria-label": `Uncover selected cells by ${name}`, onclick: aim },
        "Uncover selected",
      ),
      h(
        "button",
        { class: "quiet", "aria-label": `Remove the trigger ${name}`, onclick: remove },
        icon("trash"),
      ),
    );
  }

  editor.watch(["draft"], ({ draft }) => {
    card.hidden = !draft.rules.some(isFog);
    const rows = fogOf(draft).triggers.map(triggerRow);
    refill(triggers, ...rows);
    remark.textContent = rows.length
      ? "Only triggers lift the fog, each once all its digits are correct."
      : "A correct digit uncovers its 3×3, until you make a trigger.";
  });
  editor.watch(["findings"], ({ findings: { fogVerdict } }) => {
    if (!fogVerdict) return refill(verdict);
    const { status, text, reached, hidden } = fogVerdict;
    /** @type {(cells: Cell[], label: string) => HTMLElement | false} */
    const pointer = (cells, label) =>
      cells.length > 0 && h("button", highlightOnHover(editor, cells), label);
    refill(
      verdict,
      h("p", { class: `notice ${status === "solved" ? "good" : "warn"}` }, text),
      status === "stuck" &&
        h(
          "div",
          { class: "switches" },
          pointer(reached, "Digits found by then"),
          pointer(hidden, "Still in fog"),
        ),
    );
  });
  return card;
}
