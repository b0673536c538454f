/** Overlapping grids. The board's size and its gaps follow from where the grids lie. */

import { allCells, footprint, moved, same, stepBetween } from "#page/editor/model/cells.js";
import {
  added,
  changed,
  digitAt,
  digitsOf,
  ruleAt,
  ruleOf,
  withDigits,
  withoutRules,
} from "#page/editor/model/draft.js";

/** @import { Cell, Draft, Gesture, Item, Tool } from "#page/editor/model/types.js" */

/** What a grid brings with it, and a plain Sudoku states as rules of their own. */
const HOUSE_RULES = ["row", "column", "box"];
const CELL_FIELDS = ["cell", "cells", "clue", "shafts", "twins"];

/** @type {(tools: Tool[]) => Tool[]} */
const houseTools = (tools) =>
  tools.filter(({ name, layout }) => layout === "global" && HOUSE_RULES.includes(name));

/** @type {(rule: Item) => boolean} */
export const isGrid = (rule) => rule.name === "grid";

/** @type {(draft: Draft, grid: Item, cell: Cell) => boolean} */
export const inGrid = (draft, { top, left }, [row, column]) =>
  [row - top, column - left].every((along) => along >= 0 && along < digitsOf(draft).length);

/**
 * The draft with grids at these top left corners, and no others.
 * @type {(draft: Draft, corners: Cell[]) => Draft}
 */
export function withGrids(draft, corners) {
  const { rules } = withoutRules(draft, (rule) => isGrid(rule) || HOUSE_RULES.includes(rule.name));
  const grids = corners.map(([top, left]) => ({ name: "grid", top, left }));
  return { ...draft, rules: [...grids, ...rules] };
}

/**
 * The rows and columns that a grid moves by.
 * @type {(tools: Tool[], byCells: boolean) => number[]}
 */
export function gridStep(tools, byCells) {
  const { height = 1, width = 1 } =
    houseTools(tools).find(({ name }) => name === "box")?.values ?? {};
  return byCells ? [1, 1] : [height, width];
}

/**
 * A click outside every grid adds one around that box, and a click inside chooses one. A drag
 * moves a grid by whole boxes, or with Shift by cells.
 * @type {Gesture}
 */
export function placeGrid({ draft, tools, chosen }, { cells, adding }) {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const unit = gridStep(tools, adding);
  const layout = draft.rules.some(isGrid) ? draft : withGrids(draft, [[0, 0]]);
  const here = layout.rules.flatMap((rule, index) =>
    isGrid(rule) && inGrid(draft, rule, first) ? [index] : [],
  );
  if (!here.length) {
    const [top, left] = unit.map(
      (size, n) =>
        (Math.floor(first[n] / size) - Math.floor(digitsOf(draft).length / size / 2)) * size,
    );
    return added(layout, { name: "grid", top, left });
  }
  if (layout !== draft) return {};
  const current = here.indexOf(chosen?.index ?? -1);
  if (same(first, last)) return { chosen: ruleAt(here[(current + 1) % here.length]) };
  const step = stepBetween(first, last).map(
    (distance, n) => Math.sign(distance) * Math.round(Math.abs(distance) / unit[n]) * unit[n],
  );
  // One press of an arrow key is less than half a box, and still means a move.
  const least = stepBetween(first, last).map((distance, n) => Math.sign(distance) * unit[n]);
  const index = here[Math.max(0, current)];
  return {
    draft: moveGrid(draft, tools, index, step.some(Boolean) ? step : least),
    chosen: ruleAt(index),
  };
}

/**
 * Digits and clues that lie in this grid alone go with it. A grid never lands on another.
 * @type {(draft: Draft, tools: Tool[], index: number, step: number[]) => Draft}
 */
export function moveGrid(draft, tools, index, step) {
  const grid = draft.rules[index];
  const others = draft.rules.filter((rule) => isGrid(rule) && rule !== grid);
  const [top, left] = moved([grid.top, grid.left], step);
  if (others.some((other) => other.top === top && other.left === left)) return draft;
  const isCarried = (/** @type {Cell} */ cell) =>
    inGrid(draft, grid, cell) && !others.some((other) => inGrid(draft, other, cell));
  const next = changed(draft, { list: "rules", index }, { top, left }).draft;
  return refit(next, tools, (cells) => (cells.length && cells.every(isCarried) ? step : [0, 0]));
}

/**
 * Makes the board just hold its grids. One grid alone is a plain Sudoku again.
 * @type {(draft: Draft, tools: Tool[], before: Draft) => Draft}
 */
export function fitBoardToGrids(draft, tools, before) {
  const grids = draft.rules.filter(isGrid);
  if (!grids.length || same(grids, before.rules.filter(isGrid))) return draft;
  const fitted = refit(draft, tools, () => [0, 0]);
  if (grids.length > 1) return fitted;
  const rules = houseTools(tools)
    .filter(({ name, values }) => name !== "box" || values.height)
    .map(ruleOf);
  return { ...fitted, rules: [...rules, ...withoutRules(fitted, isGrid).rules] };
}

/**
 * What no longer lies in a grid is dropped.
 * @param {Draft} draft
 * @param {Tool[]} tools
 * @param {(cells: Cell[]) => number[]} stepOf how far something that lies on these cells moves
 * @returns {Draft}
 */
function refit(draft, tools, stepOf) {
  const corners = draft.rules.filter(isGrid).map(({ top, left }) => [top, left]);
  const shift = [0, 1].map((n) => 0 - Math.min(...corners.map((corner) => corner[n])));
  const [rows, columns] = [0, 1].map(
    (n) => Math.max(...corners.map((corner) => corner[n])) + shift[n] + digitsOf(draft).length,
  );
  const offsetOf = (/** @type {Cell[]} */ cells) => moved(shift, stepOf(cells));
  const rules = draft.rules.map((rule) =>
    isGrid(rule)
      ? { ...rule, top: rule.top + shift[0], left: rule.left + shift[1] }
      : movedRule(rule, tools, offsetOf(footprint(rule))),
  );
  const decorations = draft.decorations?.map((shape) =>
    movedDrawing(shape, offsetOf(pointsOf(shape).map(([x, y]) => [y, x].map(Math.floor)))),
  );
  const grids = rules.filter(isGrid);
  /** @type {Draft} */
  let next = { ...draft, board: { rows, columns, digits: draft.board.digits }, rules, decorations };
  const isOpen = (/** @type {Cell} */ cell) => grids.some((grid) => inGrid(draft, grid, cell));
  const blocked = allCells(next).filter((cell) => !isOpen(cell));
  if (blocked.length) next.board.blocked = blocked;
  for (const layer of /** @type {const} */ (["givens", "answer"])) {
    const filled = allCells(draft).filter((cell) => digitAt(draft, layer, cell) !== null);
    // A digit that stays is set last, so one that is carried onto it gives way.
    filled.sort((a, b) => +stepOf([b]).some(Boolean) - +stepOf([a]).some(Boolean));
    const digits = new Map(
      filled.map((cell) => [`${moved(cell, offsetOf([cell]))}`, digitAt(draft, layer, cell)]),
    );
    next = withDigits(next, layer, (cell) =>
      isOpen(cell) ? (digits.get(`${cell}`) ?? null) : null,
    );
  }
  return withoutRules(next, (rule) => !footprint(rule).every(isOpen));
}

/** @type {(rule: Item, tools: Tool[], step: number[]) => Item} */
function movedRule(rule, tools, step) {
  const typed = tools.find(({ name }) => name === rule.name)?.fields ?? [];
  const names = typed
    .filter(({ input }) => input === "cell" || input === "cells")
    .map((f) => f.name);
  /** @type {(value: any[]) => any[]} */
  const move = (value) => (typeof value[0] === "number" ? moved(value, step) : value.map(move));
  const fields = [...CELL_FIELDS, ...names].filter((name) => rule[name]);
  return { ...rule, ...Object.fromEntries(fields.map((name) => [name, move(rule[name])])) };
}

/** @type {(shape: Item) => number[][]} */
const pointsOf = (shape) => shape.points ?? [shape.at ?? shape.centre].filter(Boolean);

/** @type {(shape: Item, step: number[]) => Item} */
function movedDrawing(shape, [down, right]) {
  const points = pointsOf(shape).map(([x, y]) => [x + right, y + down]);
  if (shape.points) return { ...shape, points };
  return points.length ? { ...shape, [shape.at ? "at" : "centre"]: points[0] } : shape;
}
