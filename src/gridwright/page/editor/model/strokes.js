/** The gestures that drag: areas, lines, arrows and twins. */

import { boxesAsRegions } from "#page/editor/model/board.js";
import {
  footprint,
  has,
  isOpen,
  moved,
  ordered,
  same,
  stepBetween,
  without,
} from "#page/editor/model/cells.js";
import { added, changed, itemAt, removed, ruleAt, ruleOf } from "#page/editor/model/draft.js";

/** @import { Cell, Context, Draft, Gesture, Item, Outcome } from "#page/editor/model/types.js" */

/** @type {(context: Context, test: (rule: Item) => boolean) => number} */
const lastOwn = ({ draft, tool }, test) =>
  draft.rules.findLastIndex((rule) => rule.name === tool.name && test(rule));

/** @type {(draft: Draft, cells: Cell[]) => Cell[]} */
const inside = (draft, cells) => cells.filter((cell) => isOpen(draft, cell));

/**
 * Chooses one of the tool's rules at a cell. Where several lie, each click takes the next.
 * @type {(context: Context, cell: Cell) => Outcome}
 */
function pick({ draft, tool, chosen }, cell) {
  const here = draft.rules.flatMap((rule, index) =>
    rule.name === tool.name && has(footprint(rule), cell) ? [index] : [],
  );
  return { chosen: ruleAt(here.findLast((i) => chosen && i < chosen.index) ?? here.at(-1) ?? -1) };
}

/**
 * A drag from inside an area grows it, and from elsewhere starts one. Either takes its cells
 * from other areas of the rule. With Shift nothing is taken, so areas may overlap.
 * @type {Gesture}
 */
export function area(context, stroke) {
  const { tool } = context;
  const cells = ordered(inside(context.draft, stroke.cells));
  const [first] = inside(context.draft, stroke.cells);
  if (!first) return { chosen: null };
  // All the circles count together, so every stroke changes the one rule that holds them.
  const isOneRule = tool.name === "counting-circles";
  const chosen = isOneRule ? ruleAt(lastOwn(context, () => true)) : context.chosen;
  const current = itemAt(context.draft, chosen);
  if (stroke.adding || isOneRule) {
    if (!chosen || !current) return added(context.draft, { ...ruleOf(tool), cells });
    const fewer = without(current.cells, cells);
    const next = has(current.cells, first) ? fewer : ordered([...fewer, ...cells]);
    if (next.length) return changed(context.draft, chosen, { cells: next });
    return isOneRule ? removed(context.draft, chosen) : {};
  }
  const draft = tool.name === "region" ? boxesAsRegions(context.draft) : context.draft;
  const owner = draft.rules[lastOwn({ ...context, draft }, (rule) => has(rule.cells, first))];
  if (owner && cells.length === 1) return pick(context, first);
  const grown = { ...(owner ?? ruleOf(tool)), cells: ordered([...(owner?.cells ?? []), ...cells]) };
  const taken = without(cells, owner?.cells ?? []);
  const rules = draft.rules.flatMap((rule) => {
    if (rule.name !== tool.name) return [rule];
    const left = without(rule.cells, taken);
    return rule === owner || !left.length ? [] : [{ ...rule, cells: left }];
  });
  return added({ ...draft, rules }, grown);
}

/**
 * A drag draws a line. From the tip of the chosen line it draws that line further.
 * @type {Gesture}
 */
export function line(context, stroke) {
  const { draft, tool, chosen } = context;
  const cells = walk(inside(draft, stroke.cells));
  if (cells.length < 2) return cells.length ? pick(context, cells[0]) : { chosen: null };
  const current = itemAt(draft, chosen);
  if (chosen && current && same(current.cells.at(-1), cells[0])) {
    const longer = walk([...current.cells, ...cells.slice(1)]);
    return longer.length > 1 ? changed(draft, chosen, { cells: longer }) : {};
  }
  return added(draft, { ...ruleOf(tool), cells });
}

/**
 * A drag from a circle gives it another shaft, and with Shift stretches it to a pill.
 * @type {Gesture}
 */
export function arrow(context, stroke) {
  const { draft, tool } = context;
  const cells = walk(inside(draft, stroke.cells));
  if (cells.length < 2) return cells.length ? pick(context, cells[0]) : { chosen: null };
  const owner = ruleAt(lastOwn(context, (rule) => has(rule.cells, cells[0])));
  const old = itemAt(draft, owner) ?? { ...ruleOf(tool), cells: [cells[0]], shafts: [] };
  const values = stroke.adding
    ? { cells: ordered([...old.cells, ...cells]) }
    : { shafts: [...old.shafts, cells] };
  return owner ? changed(draft, owner, values) : added(draft, { ...old, ...values });
}

/**
 * A drag paints the area, and the next click places the first cell of its copy.
 * @type {Gesture}
 */
export function twin(context, stroke) {
  const { draft, tool, chosen } = context;
  const cells = inside(draft, stroke.cells);
  if (!cells.length) return { chosen: null };
  const current = itemAt(draft, chosen);
  if (chosen && current && !current.twins) {
    const step = stepBetween(current.cells[0], cells[0]);
    const twins = /** @type {Cell[]} */ (current.cells).map((cell) => moved(cell, step));
    const fits = step.some(Boolean) && twins.every((cell) => isOpen(draft, cell));
    return fits ? changed(draft, chosen, { twins }) : {};
  }
  const found = pick(context, cells[0]);
  if (found.chosen && cells.length === 1) return found;
  return added(draft, { ...ruleOf(tool), cells: ordered(cells) });
}

/**
 * The cells as a line, where a step back takes the last step away.
 * @param {Cell[]} cells
 */
export function walk(cells) {
  /** @type {Cell[]} */
  const path = [];
  for (const cell of cells) {
    if (same(path.at(-2), cell)) path.pop();
    else if (!same(path.at(-1), cell)) path.push(cell);
  }
  return path;
}
