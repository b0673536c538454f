/** The gestures that click: marks in a cell, on an edge or corner, and beside the board. */

import {
  has,
  isOpen,
  moved,
  onBoard,
  ordered,
  ray,
  same,
  stepBetween,
} from "#page/editor/model/cells.js";
import { added, matches, removed, ruleAt, ruleOf, withoutRules } from "#page/editor/model/draft.js";

/** @import { Cell, Context, Draft, Gesture, Item, Outcome, Point, Stroke } from "#page/editor/model/types.js" */

const SLANTS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/**
 * Places the tool's mark. A click on one that is there takes it away, but if it has a field to
 * change, the first click only chooses it.
 * @param {Context} context
 * @param {Item} place the fields that say where it lies
 * @param {(rule: Item) => boolean} isThere
 * @returns {Outcome}
 */
function toggle({ draft, tool, chosen }, place, isThere) {
  const own = (/** @type {Item} */ rule) => rule.name === tool.name && isThere(rule);
  const index = draft.rules.findIndex(own);
  const found = ruleAt(index);
  const hasOnlyChoices = tool.fields.every(({ input }) => input === "choice");
  if (!found || (hasOnlyChoices && !matches(draft.rules[index], tool.values))) {
    return added(withoutRules(draft, own), { ...ruleOf(tool), ...place });
  }
  return hasOnlyChoices || chosen?.index === index ? removed(draft, found) : { chosen: found };
}

/** @type {Gesture} */
export function cell(context, stroke) {
  const cells = ordered(stroke.cells.filter((one) => isOpen(context.draft, one)));
  if (cells.length === 1) {
    return toggle(context, { cell: cells[0] }, (other) => same(other.cell, cells[0]));
  }
  const { draft, tool } = context;
  /** @type {(rule: Item, among: Cell[]) => boolean} */
  const liesOn = (rule, among) => rule.name === tool.name && has(among, rule.cell);
  /** @type {Required<Outcome>} */
  let outcome = { draft: withoutRules(draft, (rule) => liesOn(rule, cells)), chosen: null };
  if (draft.rules.some((rule) => liesOn(rule, [stroke.cells[0]]))) return outcome;
  for (const at of cells) outcome = added(outcome.draft, { ...ruleOf(tool), cell: at });
  return outcome;
}

/**
 * The two cells of the edge that a stroke crosses or is nearest to, the pressed one first.
 * @type {(draft: Draft, stroke: Stroke) => Cell[] | null}
 */
export function edgeOf(draft, { cells: [first, second], points: [[x, y]] }) {
  const [right, down] = [x - first[1] - 0.5, y - first[0] - 0.5];
  const nearest = Math.abs(down) > Math.abs(right) ? [Math.sign(down), 0] : [0, right < 0 ? -1 : 1];
  const step = second ? stepBetween(first, second) : nearest;
  const cells = [first, moved(first, step)];
  const isSide = Math.abs(step[0]) + Math.abs(step[1]) === 1;
  return isSide && cells.every((one) => isOpen(draft, one)) ? cells : null;
}

/**
 * The four cells around the corner that is nearest to a point.
 * @type {(draft: Draft, point: Point) => Cell[] | null}
 */
export function cornerOf(draft, [x, y]) {
  const [row, column] = [Math.round(y), Math.round(x)];
  const cells = [-1, 0].flatMap((down) => [-1, 0].map((right) => [row + down, column + right]));
  return cells.every((one) => isOpen(draft, one)) ? cells : null;
}

/**
 * Two marks on one edge would hide each other, so a new one replaces the old unless Shift is held.
 * @type {(context: Context, stroke: Stroke, edgeRules: string[]) => Outcome}
 */
export function edge(context, stroke, edgeRules) {
  const cells = edgeOf(context.draft, stroke);
  if (!cells) return { chosen: null };
  const isThere = (/** @type {Item} */ rule) => same(ordered(rule.cells), ordered(cells));
  const rivals = stroke.adding ? [] : edgeRules.filter((name) => name !== context.tool.name);
  const draft = withoutRules(context.draft, (rule) => rivals.includes(rule.name) && isThere(rule));
  return { draft, ...toggle({ ...context, draft }, { cells }, isThere) };
}

/** @type {Gesture} */
export function corner(context, { points }) {
  const cells = cornerOf(context.draft, points[0]);
  if (!cells) return { chosen: null };
  return toggle(context, { cells }, (rule) => same(ordered(rule.cells), cells));
}

/** @type {Gesture} */
export function outside(context, { cells: [clue] }) {
  const { rows, columns } = context.draft.board;
  const inwards = [+(clue[0] < 0) - +(clue[0] >= rows), +(clue[1] < 0) - +(clue[1] >= columns)];
  if (Math.abs(inwards[0]) + Math.abs(inwards[1]) !== 1) return { chosen: null };
  const cells = ray(context.draft, clue, inwards);
  return cells.length ? toggle(context, { cells, clue }, (rule) => same(rule.clue, clue)) : {};
}

/**
 * The clue points along the drag, or towards the corner of its place that was clicked.
 * @type {Gesture}
 */
export function diagonal(context, { cells: [clue], points }) {
  if (onBoard(context.draft, clue)) return { chosen: null };
  const [x, y] = points[points.length - 1];
  const lean = (/** @type {number[]} */ [down, right]) =>
    down * (y - clue[0] - 0.5) + right * (x - clue[1] - 0.5);
  const [cells] = SLANTS.toSorted((a, b) => lean(b) - lean(a))
    .map((step) => ray(context.draft, clue, step))
    .filter(({ length }) => length);
  if (!cells) return {};
  return toggle(context, { cells, clue }, (rule) => same([rule.clue, rule.cells], [clue, cells]));
}
