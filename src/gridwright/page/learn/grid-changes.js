/** The move log as the review reads it. It needs no document. */

import { apply, difference, EMPTY, START } from "#page/game/moves.js";

/**
 * Each change to the grid, with its time, up to the first that brings it to how it ends.
 * @param {import("../game/moves.js").Move[]} moves
 * @param {(position: import("../game/moves.js").Position) => Record<string, number>} gridOf
 */
export function gridChanges(moves, gridOf) {
  const layer = (/** @type {typeof START} */ { now }) => ({
    ...EMPTY,
    digits: gridOf(now.position),
  });
  const last = layer(moves.reduce(apply, START));
  /** @type {[number, Record<string, number | null>][]} */
  const changes = [];
  let [history, before] = [START, layer(START)];
  for (const move of moves) {
    if (!difference(before, last).digits) break;
    history = apply(history, move);
    const after = layer(history);
    const grid = difference(before, after).digits;
    if (grid) changes.push([move.at ?? 0, grid]);
    before = after;
  }
  return changes;
}
