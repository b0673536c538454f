/** Changes to a draft's fog. */

import { has, onBoard, ordered, same, without } from "#page/editor/model/cells.js";
import { changed } from "#page/editor/model/draft.js";

/** @import { Cell, Draft, Item } from "#page/editor/model/types.js" */

/** @typedef {[cells: Cell[], cleared: Cell[]]} Trigger */

/** @type {(rule: Item) => boolean} */
export const isFog = ({ name }) => name === "fog";

/** @type {(draft: Draft) => { lights: Cell[], triggers: Trigger[] }} */
export const fogOf = (draft) => ({ lights: [], triggers: [], ...draft.rules.find(isFog) });

/** @type {(draft: Draft, values: Item) => Draft} */
const withFog = (draft, values) =>
  changed(draft, { list: "rules", index: draft.rules.findIndex(isFog) }, values).draft;

/** @type {(draft: Draft, cells: Cell[], selection: Cell[]) => Cell[]} */
function toggled(draft, cells, selection) {
  const picked = selection.filter((cell) => onBoard(draft, cell));
  const hasAll = picked.every((cell) => has(cells, cell));
  return hasAll ? without(cells, picked) : ordered([...cells, ...picked]);
}

/**
 * Lights the cells, or fogs them if all are lit.
 * @type {(draft: Draft, selection: Cell[]) => Draft}
 */
export const withLights = (draft, selection) =>
  withFog(draft, { lights: toggled(draft, fogOf(draft).lights, selection) });

/**
 * Adds a trigger that the cells set off, unless there is one.
 * @type {(draft: Draft, selection: Cell[]) => Draft}
 */
export function withTrigger(draft, selection) {
  const [{ triggers }, cells] = [fogOf(draft), toggled(draft, [], selection)];
  if (!cells.length || triggers.some(([others]) => same(others, cells))) return draft;
  return withFog(draft, { triggers: [...triggers, [cells, []]] });
}

/**
 * Adds the cells to what a trigger uncovers, or takes them out if it uncovers them all.
 * @type {(draft: Draft, index: number, selection: Cell[]) => Draft}
 */
export function withEffect(draft, index, selection) {
  const { triggers } = fogOf(draft);
  const [cells, cleared] = triggers[index];
  const trigger = /** @type {Trigger} */ ([cells, toggled(draft, cleared, selection)]);
  return withFog(draft, { triggers: triggers.with(index, trigger) });
}

/** @type {(draft: Draft, index: number) => Draft} */
export const withoutTrigger = (draft, index) =>
  withFog(draft, { triggers: fogOf(draft).triggers.toSpliced(index, 1) });
