/** Keeps track of the tools that the draft refuses, as overlapping grids do a diagonal. */

import { call } from "#page/backend/client.js";
import { isGrid } from "#page/editor/model/grids.js";
import { firstTool, isRefused } from "#page/editor/model/layouts.js";

/** @import { Editor } from "#page/editor/editor.js" */
/** @import { Tool } from "#page/editor/model/types.js" */

/**
 * @param {Editor} editor
 * @param {Tool[]} rules all of the family's
 */
export function keepOffersCurrent(editor, rules) {
  let asked = "";
  editor.watch(["draft"], async ({ draft }) => {
    const names = new Set(draft.rules.map(({ name }) => name));
    const key = JSON.stringify([[...names].sort(), draft.rules.filter(isGrid)]);
    if (key === asked) return;
    asked = key;
    const offered = await call("draftTools", { draft }).catch(() => null);
    if (key !== asked) return;
    if (!offered) {
      asked = ""; // The next edit asks again.
      return;
    }
    const refused = rules
      .map(({ name }) => name)
      .filter((name) => !offered.some((tool) => tool.name === name));
    const { family, tools, tool } = editor.state;
    if (`${refused}` !== `${editor.state.refused}`) editor.update({ refused });
    if (isRefused(editor.state, tool)) editor.selectTool(firstTool(family, tools));
  });
}
