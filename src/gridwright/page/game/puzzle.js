/** All that the page knows of a puzzle. It knows no rule, only which cells must differ. */

import { keysOf, numbersOf } from "#page/board/geometry.js";
import { viewInSight } from "#page/game/fog.js";

/** @import { View } from "#page/backend/messages.js" */
/** @import { Key } from "#page/board/geometry.js" */

/** The search for houses that tile the board gives up after this many tries. */
const MOST_TILING_TRIES = 5000;

/** @typedef {ReturnType<typeof puzzleOf>} Puzzle */

/**
 * @param {View} whole
 * @param {Set<Key>} hidden the cells in fog
 */
export function puzzleOf(whole, hidden = new Set(whole.fog?.cells)) {
  const view = viewInSight(whole, hidden);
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
    hidden,
    copiesOfEachDigit: countTilingHouses(cells, groupsAt, view.digits),
    isOpen: (/** @type {Key} */ key) => groupsAt.has(key),
    peersOf: (/** @type {Key} */ key) =>
      [...new Set(groupsAt.get(key)?.flat())].filter((peer) => peer !== key),
  };
}

/**
 * A house holds each digit once, so if N houses tile the board, a solution has N of each digit.
 * Null if none do, as in most Kakuro or when grids overlap by a part of a box.
 * @param {Key[]} cells
 * @param {Map<Key, Key[][]>} groupsAt
 * @param {number} digits
 */
function countTilingHouses(cells, groupsAt, digits) {
  const uncovered = new Set(cells);
  let tries = 0;
  /** @returns {boolean} */
  function tile() {
    const first = cells.find((key) => uncovered.has(key));
    if (!first) return true;
    // Boxes are tried first, since they are what overlapping grids share.
    return (groupsAt.get(first) ?? [])
      .toSorted((a, b) => spreadOf(a) - spreadOf(b))
      .some((house) => {
        const fits = house.length === digits && house.every((key) => uncovered.has(key));
        if (!fits || ++tries > MOST_TILING_TRIES) return false;
        for (const key of house) uncovered.delete(key);
        if (tile()) return true;
        for (const key of house) uncovered.add(key);
        return false;
      });
  }
  return cells.length % digits === 0 && tile() ? cells.length / digits : null;
}

/** @type {(house: Key[]) => number} */
const spreadOf = (house) =>
  [0, 1].reduce((sum, axis) => sum + new Set(house.map((key) => numbersOf(key)[axis])).size, 0);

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
