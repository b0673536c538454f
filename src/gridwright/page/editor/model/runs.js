/** Dark cells, and the runs of white cells between them. */

import {
  has,
  isBlocked,
  moved,
  onBoard,
  ordered,
  ray,
  same,
  without,
} from "#page/editor/model/cells.js";
import { added, ruleAt, ruleOf, withDigit, withoutRules } from "#page/editor/model/draft.js";

/** @import { Cell, Draft, Gesture, Item, Outcome, Tool } from "#page/editor/model/types.js" */

/** @type {(across: boolean) => number[]} */
const along = (across) => (across ? [0, 1] : [1, 0]);

/** @type {(run: Item) => Cell} */
export const headOf = ({ cells, across }) => moved(cells[0], across ? [0, -1] : [-1, 0]);

/**
 * Darkens the cells, or clears them if the first is dark.
 * @type {Gesture}
 */
export function darken({ draft }, { cells, adding }) {
  const { rows, columns, blocked: before = [] } = draft.board;
  const inner = cells.filter((cell) => onBoard(draft, cell) && cell[0] && cell[1]);
  if (!inner.length) return {};
  const touched = [...inner, ...(adding ? inner.map(([r, c]) => [rows - r, columns - c]) : [])];
  const blocked = has(before, inner[0])
    ? without(before, touched)
    : ordered([...before, ...touched]);
  const bare = withDigit(withDigit(draft, "givens", touched, null), "answer", touched, null);
  return { draft: refitRuns({ ...bare, board: { ...draft.board, blocked } }), chosen: null };
}

/**
 * Each total stays in its dark cell, and its run becomes the white cells that now follow it.
 * @type {(draft: Draft) => Draft}
 */
export function refitRuns(draft) {
  const rules = draft.rules.flatMap((rule) => {
    if (!("across" in rule)) return [rule];
    const run = ray(draft, headOf(rule), along(rule.across));
    return run.length && isBlocked(draft, headOf(rule)) ? [{ ...rule, cells: run }] : [];
  });
  return { ...draft, rules };
}

/**
 * Picks a run: by the half of a dark cell, by a drag along it, or by a click in it, which
 * turns from across to down. The run that was picked before goes if it got no total.
 * @type {Gesture}
 */
export function pickRun({ draft, tool, chosen }, { cells: [first, second], points: [[x, y]] }) {
  if (!onBoard(draft, first)) return {};
  const upper = second ? second[0] === first[0] : !isBlocked(draft, first) || x % 1 >= y % 1;
  const runs = [upper, !upper].map((across) => runThrough(draft, first, across));
  const real = runs.filter(({ cells }) => cells.length);
  const [one, other] = real.toSorted((a, b) => +(b.cells.length > 1) - +(a.cells.length > 1));
  if (!one) return { chosen: null };
  const current = chosen && draft.rules[chosen.index];
  const again =
    !second && current && same([current.cells, current.across], [one.cells, one.across]);
  return chooseRun(draft, tool, again && other ? other : one);
}

/**
 * Picks the next run that has no total.
 * @type {(draft: Draft, tool: Tool) => Outcome}
 */
export function nextOpenRun(draft, tool) {
  const clued = new Set(draft.rules.filter(({ total }) => total).map((r) => `${r.cells}`));
  const open = (draft.board.blocked ?? [])
    .flatMap((head) => [true, false].map((across) => runThrough(draft, head, across)))
    .find(({ cells }) => cells.length > 1 && !clued.has(`${cells}`));
  return open ? chooseRun(draft, tool, open) : { chosen: null };
}

/** @type {(draft: Draft, cell: Cell, across: boolean) => { cells: Cell[], across: boolean }} */
function runThrough(draft, cell, across) {
  const back = across ? [0, -1] : [-1, 0];
  const head = isBlocked(draft, cell) ? cell : moved(ray(draft, cell, back).at(-1) ?? cell, back);
  return { cells: ray(draft, head, along(across)), across };
}

/** @type {(draft: Draft, tool: Tool, run: Item) => Outcome} */
function chooseRun(draft, tool, run) {
  const tidy = withoutRules(draft, (rule) => "across" in rule && !("total" in rule));
  const index = tidy.rules.findIndex((r) => r.across === run.across && same(r.cells, run.cells));
  if (index < 0) return added(tidy, { ...ruleOf(tool), ...run });
  return { draft: tidy, chosen: ruleAt(index) };
}
