/** The tools, in groups, with a box to find one by name. */

import { h, parseSvg, s } from "#page/common/dom.js";
import { isRefused, LAYOUTS } from "#page/editor/model/layouts.js";

/** @import { Editor } from "#page/editor/editor.js" */
/** @import { Tool } from "#page/editor/model/types.js" */

/** @param {Tool} tool */
export function iconOf({ icon, glyph = "M5 12h14M12 5v14" }) {
  const drawn = icon ? parseSvg(icon) : s("svg", { viewBox: "0 0 24 24" }, s("path", { d: glyph }));
  drawn.setAttribute("aria-hidden", "true");
  drawn.classList.add(icon ? "sample" : "icon");
  return h("span", { class: "tool-icon" }, drawn);
}

/**
 * @param {Editor} editor
 * @param {HTMLElement} board
 */
export function toolboxOf(editor, board) {
  const { tools } = editor.state;
  /** @type {Map<string, HTMLElement>} */
  const groups = new Map();
  const entries = tools
    .filter(({ layout }) => layout !== "global")
    .map((tool) => {
      const button = h(
        "button",
        { class: "tool quiet", title: tool.sentence, onclick: () => select(tool) },
        iconOf(tool),
        h("span", {}, tool.label),
      );
      const name = LAYOUTS[tool.layout].group;
      const group = groups.get(name) ?? h("div", { class: "tool-group" }, h("h2", {}, name));
      groups.set(name, group);
      group.append(button);
      return { tool, button };
    });

  /** @param {Tool} tool */
  function select(tool) {
    editor.selectTool(tool);
    search.value = "";
    filter();
    board.focus({ preventScroll: true });
  }

  function filter() {
    const words = search.value.trim().toLowerCase();
    for (const { tool, button } of entries)
      button.hidden = isRefused(editor.state, tool) || !tool.label.toLowerCase().includes(words);
  }

  /** @param {KeyboardEvent} event */
  function selectFound({ key }) {
    const found = entries.filter(({ button }) => !button.hidden).map(({ tool }) => tool);
    const words = search.value.trim().toLowerCase();
    const best = found.find(({ label }) => label.toLowerCase().startsWith(words)) ?? found[0];
    if (key === "Enter" && best) select(best);
  }

  const search = h("input", {
    type: "search",
    placeholder: "Find a tool (Ctrl+K)",
    "aria-label": "Find a tool",
    oninput: filter,
    onkeydown: selectFound,
  });
  editor.watch(["refused"], filter);
  editor.watch(["tool"], (state) => {
    for (const { tool, button } of entries) {
      button.setAttribute("aria-pressed", `${tool.label === state.tool.label}`);
    }
  });
  const element = h(
    "section",
    { class: "toolbox", "aria-label": "Tools" },
    search,
    ...groups.values(),
  );
  return { element, search };
}
