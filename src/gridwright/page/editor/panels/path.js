/** The solving path. It is asked for only while it is open, and a stage shows on the board. */

import { h } from "#page/common/dom.js";
import { capitalised, refill } from "#page/editor/panels/controls.js";

/** @import { Editor } from "#page/editor/editor.js" */
/** @import { Findings, Stage } from "#page/editor/model/types.js" */

/**
 * @param {Editor} editor
 * @param {(question: import("../model/types.js").Question) => unknown} ask
 */
export function pathOf(editor, ask) {
  const stages = h("div", { class: "stages" });
  const path = h("details", { ontoggle: show }, h("summary", {}, "Solving path"), stages);
  /** @type {Findings["grade"]} */
  let askedFor;
  /** @type {Findings["path"] | null} */
  let listed = null;

  /** @param {Stage} stage */
  function button(stage) {
    const onclick = () => editor.update({ stage: editor.state.stage === stage ? null : stage });
    const steps = stage.steps.map(({ technique, text, details }, n) =>
      h(
        "span",
        {},
        h("strong", {}, `${stage.first + n}. ${capitalised(technique)}. `),
        [text, ...details].join(" "),
      ),
    );
    return h("button", { class: "plain", onclick }, ...steps);
  }

  function show() {
    const { findings, stage } = editor.state;
    path.hidden = !findings.grade?.grade;
    if (!path.open && stage) editor.update({ stage: null });
    if (path.open && !path.hidden && askedFor !== findings.grade) {
      askedFor = findings.grade;
      ask("path");
    }
    if (listed !== findings.path) {
      listed = findings.path;
      refill(stages, ...(listed?.stages.map(button) ?? ["Working it out…"]));
    }
    for (const [n, one] of (listed?.stages ?? []).entries()) {
      stages.children[n].setAttribute("aria-pressed", `${one === editor.state.stage}`);
    }
  }

  editor.watch(["findings", "stage"], show);
  return path;
}
