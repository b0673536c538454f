/** The rules that hold over the whole board. */

import { h } from "#page/common/dom.js";
import { switched } from "#page/editor/model/board.js";
import { changed } from "#page/editor/model/draft.js";
import { isFog } from "#page/editor/model/fog.js";
import { isRefused } from "#page/editor/model/layouts.js";
import { controlFor, isTypingIn, refill } from "#page/editor/panels/controls.js";

/** @import { Editor } from "#page/editor/editor.js" */
/** @import { Tool } from "#page/editor/model/types.js" */

/** @param {Editor} editor */
export function switchesOf(editor) {
  const tools = editor.state.tools.filter(({ layout }) => layout === "global");
  if (!tools.length) return null;
  const [chips, settings] = [h("div", { class: "switches" }), h("div", { class: "stack" })];
  /** @type {(tool: Tool) => number} */
  const indexOf = (tool) => editor.state.draft.rules.findIndex(({ name }) => name === tool.name);

  /** @param {Tool} tool */
  function chip(tool) {
    const isOn = indexOf(tool) >= 0;
    const onclick = () =>
      editor.edit({ draft: switched(editor.state.draft, tool, !isOn), chosen: null });
    return h("button", { "aria-pressed": isOn, title: tool.sentence, onclick }, tool.label);
  }

  /** @param {Tool} tool */
  function fieldsOf(tool) {
    const rule = editor.state.draft.rules[indexOf(tool)];
    if (!rule || !tool.fields.length || isFog(rule)) return null;
    const controls = tool.fields.map((field) =>
      controlFor(field, rule[field.name], (value) => {
        const at = { list: /** @type {const} */ ("rules"), index: indexOf(tool) };
        const { draft } = changed(editor.state.draft, at, { [field.name]: value });
        editor.edit({ draft }, `${tool.name} ${field.name}`);
      }),
    );
    const title = h("span", { class: "muted" }, tool.label);
    return h(
      "div",
      { class: "fields", role: "group", "aria-label": tool.label },
      title,
      ...controls,
    );
  }

  editor.watch(["draft", "refused"], (state) => {
    refill(chips, ...tools.filter((tool) => !isRefused(state, tool)).map(chip));
    if (!isTypingIn(settings)) refill(settings, ...tools.map(fieldsOf));
  });
  return h("section", { class: "card stack" }, h("h2", {}, "Whole board"), chips, settings);
}
