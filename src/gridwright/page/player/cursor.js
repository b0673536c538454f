/** The cell that the keys act on. */

import { nextCell } from "#page/board/geometry.js";
import { dragSelection } from "#page/board/selection.js";

/**
 * @param {import("./player.js").Player} player
 * @param {number[]} step rows and columns
 * @param {boolean} extend whether the selection grows
 */
export function moveCursor(player, step, extend) {
  const { puzzle, cursor, selection } = player.state;
  const to = selection.length ? nextCell(puzzle, puzzle.isOpen, cursor, step) : cursor;
  const others = selection.filter((key) => key !== to);
  player.update({ cursor: to, selection: dragSelection(others, to, extend)([to]) });
}
