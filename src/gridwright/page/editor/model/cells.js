/** Cells as pairs of numbers, as the native format has them. */

/** @import { Cell, Draft, Item, Point } from "#page/editor/model/types.js" */

/** @type {(a: unknown, b: unknown) => boolean} */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(cells: Cell[], cell: Cell) => boolean} */
export const has = (cells, [row, column]) => cells.some(([r, c]) => r === row && c === column);

/** @type {(cells: Cell[], others: Cell[]) => Cell[]} */
export const without = (cells, others) => cells.filter((cell) => !has(others, cell));

/**
 * Each once, in reading order.
 * @param {Cell[]} cells
 */
export function ordered(cells) {
  const distinct = new Map(cells.map((cell) => [`${cell}`, cell]));
  return [...distinct.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** @type {(cell: Cell, step: number[]) => Cell} */
export const moved = ([row, column], [down, right]) => [row + down, column + right];

/** @type {(from: Cell, to: Cell) => number[]} */
export const stepBetween = (from, to) => [to[0] - from[0], to[1] - from[1]];

/** @type {(cell: Cell) => Point} */
export const middle = ([row, column]) => [column + 0.5, row + 0.5];

/** @type {(draft: Draft, cell: Cell) => boolean} */
export const onBoard = ({ board }, [row, column]) =>
  row >= 0 && column >= 0 && row < board.rows && column < board.columns;

/** @type {(draft: Draft, cell: Cell) => boolean} */
export const isBlocked = ({ board }, cell) => has(board.blocked ?? [], cell);

/** @type {(draft: Draft, cell: Cell) => boolean} */
export const isOpen = (draft, cell) => onBoard(draft, cell) && !isBlocked(draft, cell);

/**
 * The open cells after `from`, as far as they go in one direction.
 * @param {Draft} draft
 * @param {Cell} from
 * @param {number[]} step
 */
export function ray(draft, from, step) {
  const cells = [];
  let cell = moved(from, step);
  while (isOpen(draft, cell)) {
    cells.push(cell);
    cell = moved(cell, step);
  }
  return cells;
}

/** @type {(draft: Draft) => Cell[]} */
export const allCells = ({ board: { rows, columns } }) =>
  Array.from({ length: rows * columns }, (_, n) => [Math.floor(n / columns), n % columns]);

/**
 * The cells that a rule lies on.
 * @param {Item} rule
 * @returns {Cell[]}
 */
export function footprint({ cell, cells = [], shafts = [], twins = [] }) {
  return [...(cell ? [cell] : []), ...cells, ...shafts.flat(), ...twins];
}
