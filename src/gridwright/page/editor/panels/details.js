/** The puzzle's words: title, author, description, its rules, and those that are not enforced. */

import { h } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";
import { refill } from "#page/editor/panels/controls.js";

/** @import { Editor } from "#page/editor/editor.js" */

/** @param {Editor} editor */
export function detailsOf(editor) {
  /** @type {(name: "title" | "author" | "description", label: string) => HTMLElement} */
  function text(name, label) {
    const oninput = () =>
      editor.edit({ draft: { ...editor.state.draft, [name]: input.value || undefined } }, name);
    /** @type {HTMLInputElement | HTMLTextAreaElement} */
    const input =
      name === "description" ? h("textarea", { rows: 2, oninput }) : h("input", { oninput });
    editor.watch(["draft"], ({ draft }) => {
      if (input.value !== (draft[name] ?? "")) input.value = draft[name] ?? "";
    });
    return h("label", { class: "field" }, label, input);
  }

  /** @param {string[]} warnings */
  const setWarnings = (warnings) =>
    editor.edit({
      draft: { ...editor.state.draft, warnings: warnings.length ? warnings : undefined },
    });

  const own = h("input", { placeholder: "Say it in words" });
  /** @param {Event} event */
  function addOwn(event) {
    event.preventDefault();
    if (!own.value.trim()) return;
    const warning = `This rule is not enforced: ${own.value.trim()}`;
    setWarnings([...(editor.state.draft.warnings ?? []), warning]);
    own.value = "";
  }

  const [sentences, warnings] = [h("ul", { class: "sentences" }), h("ul", { class: "findings" })];
  editor.watch(["picture"], ({ picture }) =>
    refill(sentences, ...(picture?.sentences ?? []).map((sentence) => h("li", {}, sentence))),
  );
  editor.watch(["draft"], ({ draft }) => {
    document.title = `${draft.title || `Untitled ${editor.state.family.name}`} · Gridwright editor`;
    const all = draft.warnings ?? [];
    const rows = all.map((warning, n) => {
      const onclick = () => setWarnings(all.toSpliced(n, 1));
      const remove = h(
        "button",
        { class: "quiet", "aria-label": `Remove: ${warning}`, onclick },
        icon("close"),
      );
      return h("li", { class: "warn" }, h("span", {}, warning), remove);
    });
    refill(warnings, ...rows);
  });
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, "Title and rules"),
    h("div", { class: "pair" }, text("title", "Title"), text("author", "Author")),
    text("description", "Description"),
    h("h3", {}, "Rules"),
    sentences,
    warnings,
    h(
      "form",
      { class: "own-rule", onsubmit: addOwn },
      h("label", { class: "field" }, "A rule that has no tool", own),
      h("button", {}, "Add"),
    ),
  );
}
