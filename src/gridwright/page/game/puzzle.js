/** All that the page knows of a puzzle. It knows no rule, only which cells must differ. */

import { keysOf } from "../board/geometry.js";

/** @typedef {import("../board/geometry.js").Key} Key */

/**
 * A neutral node has colour 0, and holes that are each x, y and a radius.
 * @typedef {{ colour: number, end?: boolean, passes: number, ink: string, holes?: number[][] }} LyneNode
 */

/**
 * What publish/view.py writes.
 * @typedef {object} View
 * @property {"sudoku" | "kenken" | "kakuro" | "lyne"} kind
 * @property {string} title
 * @property {string} name what to call it when it has no title
 * @property {string} author
 * @property {string} description
 * @property {string[]} rules
 * @property {string[]} warnings
 * @property {number} rows
 * @property {number} columns
 * @property {number} digits
 * @property {Key[]} blocked
 * @property {Record<Key, number>} givens
 * @property {Key[][]} groups cells that must all differ
 * @property {{ text: string, cells: Key[] }[]} clues what is drawn, in words
 * @property {Key[]} crowded cells with a clue in their top left corner
 * @property {Key[]} caged cells whose combinations can be listed
 * @property {Record<Key, LyneNode>} nodes
 * @property {string} svg
 * @property {number} unit the picture's units in one cell
 * @property {import("../board/geometry.js").Frame} frame
 */

/** @typedef {ReturnType<typeof puzzleOf>} Puzzle */

/** @param {View} view */
export function puzzleOf(view) {
  const blocked = new Set(view.blocked);
  const cells = keysOf(view).filter((key) => !blocked.has(key));
  /** @type {Map<Key, Key[][]>} */
  const groupsAt = new Map(cells.map((key) => [key, []]));
  for (const group of view.groups) {
    for (const key of group) groupsAt.get(key)?.push(group);
  }
  return {
    ...view,
    cells,
    values: Array.from({ length: view.digits }, (_, n) => n + 1),
    isOpen: (/** @type {Key} */ key) => groupsAt.has(key),
    peersOf: (/** @type {Key} */ key) =>
      [...new Set(groupsAt.get(key)?.flat())].filter((peer) => peer !== key),
  };
}

/**
 * The cells whose digit stands again where it must not.
 * @param {Puzzle} puzzle
 * @param {Record<Key, number>} grid
 */
export function duplicates(puzzle, grid) {
  /** @type {Set<Key>} */
  const found = new Set();
  for (const group of puzzle.groups) {
    /** @type {Key[]} */
    const holders = [];
    for (const key of group) {
      const digit = grid[key];
      if (digit && holders[digit]) found.add(key).add(holders[digit]);
      else if (digit) holders[digit] = key;
    }
  }
  return found;
}

/**
 * Every cell of the rows, columns and other groups that hold a digit twice.
 * @param {Puzzle} puzzle
 * @param {Record<Key, number>} grid
 */
export function spoiledGroups(puzzle, grid) {
  return puzzle.groups
    .filter((group) => duplicates({ ...puzzle, groups: [group] }, grid).size)
    .flat();
}

/**
 * The digits that no peer of the cell holds.
 * @param {Puzzle} puzzle
 * @param {Record<Key, number>} grid
 * @param {Key} key
 */
export function unseenDigits(puzzle, grid, key) {
  const seen = new Set(puzzle.peersOf(key).map((peer) => grid[peer]));
  return puzzle.values.filter((digit) => !seen.has(digit));
}

/**
 * The cells that all of `keys` see.
 * @param {Puzzle} puzzle
 * @param {Key[]} keys
 */
export function seenByAll(puzzle, keys) {
  let seen = keys.length ? puzzle.peersOf(keys[0]) : [];
  for (const key of keys.slice(1)) {
    if (!seen.length) break;
    const peers = new Set(puzzle.peersOf(key));
    seen = seen.filter((other) => peers.has(other));
  }
  return seen;
}
