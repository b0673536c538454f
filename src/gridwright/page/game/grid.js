/** The digits on the board, and what follows from them. */

/** @import { Key } from "#page/board/geometry.js" */
/** @import { Position } from "#page/game/moves.js" */
/** @import { Puzzle } from "#page/game/puzzle.js" */

/** @typedef {Record<Key, number>} Grid the value at each place, as judges and solvers read it */

/** @type {(puzzle: Puzzle, position: Position) => Grid} */
export const digitGrid = (puzzle, position) => ({ ...position.digits, ...puzzle.givens });

/** @type {(puzzle: Puzzle, position: Position) => number} */
export const countEmpty = (puzzle, position) =>
  puzzle.cells.filter((key) => !(key in position.digits || key in puzzle.givens)).length;

/**
 * The cells whose digit stands again where it must not.
 * @param {Puzzle} puzzle
 * @param {Grid} grid
 */
export function duplicates(puzzle, grid) {
  /** @type {Set<Key>} */
  const found = new Set();
  for (const group of puzzle.groups) {
    /** @type {Key[]} */
    const holders = [];
    for (const key of group) {
      const digit = grid[key];
      if (digit === undefined) continue;
      if (holders[digit]) found.add(key).add(holders[digit]);
      else holders[digit] = key;
    }
  }
  return found;
}

/**
 * Every cell of the rows, columns and other groups that hold a digit twice.
 * @param {Puzzle} puzzle
 * @param {Grid} grid
 */
export function brokenGroups(puzzle, grid) {
  return puzzle.groups
    .filter((group) => duplicates({ ...puzzle, groups: [group] }, grid).size)
    .flat();
}

/**
 * The digits that no peer of the cell holds.
 * @param {Puzzle} puzzle
 * @param {Grid} grid
 * @param {Key} key
 */
export function unseenDigits(puzzle, grid, key) {
  const seen = new Set(puzzle.peersOf(key).map((peer) => grid[peer]));
  return puzzle.values.filter((digit) => !seen.has(digit));
}
