/** Taking away whatever is at a point. */

import { footprint, has, middle, same } from "#page/editor/model/cells.js";
import { digitAt, removed, ruleAt, withDigit } from "#page/editor/model/draft.js";
import { drawingAt } from "#page/editor/model/drawings.js";
import { inGrid, isGrid } from "#page/editor/model/grids.js";
import { toolFor } from "#page/editor/model/layouts.js";
import { headOf } from "#page/editor/model/runs.js";

/** @import { Item, Outcome, Point, State } from "#page/editor/model/types.js" */

/** Where several rules lie at a point, the smallest is erased first. */
const ORDER = [
  "edge",
  "corner",
  "outside",
  "diagonal",
  "run",
  "cell",
  "line",
  "arrow",
  "twin",
  "area",
];

/**
 * What the current tool made goes first; then a digit, a drawing or a rule.
 * @param {State} state
 * @param {Point} point
 * @returns {Outcome}
 */
export function erased({ draft, tool, tools }, point) {
  const cell = [Math.floor(point[1]), Math.floor(point[0])];
  const hits = draft.rules
    .map((rule, index) => ({ rule, index, layout: toolFor(tools, rule)?.layout ?? "area" }))
    .filter(({ rule, layout }) =>
      isGrid(rule)
        ? tool.layout === "grids" && inGrid(draft, rule, cell)
        : covers(rule, layout, point),
    )
    .sort((a, b) => ORDER.indexOf(a.layout) - ORDER.indexOf(b.layout) || b.index - a.index);
  const mark = hits.find(({ layout }) => layout === "edge" || layout === "corner");
  const first = ruleAt((hits.find(({ rule }) => rule.name === tool.name) ?? mark)?.index ?? -1);
  if (first) return removed(draft, first);
  const layer = tool.layout === "answer" ? "answer" : "givens";
  if (digitAt(draft, layer, cell) !== null) return { draft: withDigit(draft, layer, [cell], null) };
  const other = drawingAt(draft, point) ?? ruleAt(hits[0]?.index ?? -1);
  return other ? removed(draft, other) : {};
}

/** @type {(rule: Item, layout: string, point: Point) => boolean} */
function covers(rule, layout, [x, y]) {
  const cell = [Math.floor(y), Math.floor(x)];
  if (rule.clue) return same(rule.clue, cell);
  if (layout === "run") return same(headOf(rule), cell) && rule.across === x % 1 >= y % 1;
  if (layout !== "edge" && layout !== "corner") return has(footprint(rule), cell);
  const centres = footprint(rule).map(middle);
  const [cx, cy] = [0, 1].map((n) => centres.reduce((sum, at) => sum + at[n], 0) / centres.length);
  return Math.hypot(x - cx, y - cy) < 0.3;
}
