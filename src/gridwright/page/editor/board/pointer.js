/** A mouse, pen or finger makes strokes. */

import { moved, same, stepBetween } from "#page/editor/model/cells.js";
import { LAYOUTS } from "#page/editor/model/layouts.js";

/** @import { Editor } from "#page/editor/editor.js" */
/** @import { Cell, Point } from "#page/editor/model/types.js" */

/** A line enters a cell only this near its middle, so that it can slip between two diagonally. */
const REACH = 0.42;
const AIMED = ["edge", "corner", "stamp"];

/**
 * @param {Editor} editor
 * @param {HTMLElement} board
 * @param {HTMLElement} sheet the part of it that scrolls
 * @param {(event: PointerEvent) => Point} pointOf
 */
export function listenForPointer(editor, board, sheet, pointOf) {
  /** @type {(point: Point) => Cell | null} */
  function cellAt([x, y]) {
    const { rows, columns } = editor.state.draft.board;
    return x >= -1 && y >= -1 && x < columns + 1 && y < rows + 1 ? [y, x].map(Math.floor) : null;
  }

  sheet.addEventListener("contextmenu", (event) => event.preventDefault());
  sheet.addEventListener("pointerdown", (event) => {
    const point = pointOf(event);
    const cell = cellAt(point);
    board.focus({ preventScroll: true });
    // A second finger makes it a pinch.
    if (!event.isPrimary) return editor.update({ stroke: null });
    if (!cell || !editor.state.picture) return;
    if (editor.state.stage) return editor.update({ stage: null });
    if (event.button === 2) return editor.erase(point);
    if (event.button) return;
    sheet.setPointerCapture(event.pointerId);
    const adding = event.shiftKey || event.ctrlKey || event.metaKey || editor.state.adding;
    editor.update({ stroke: { cells: [cell], points: [point], adding } });
  });
  sheet.addEventListener("pointermove", (event) => {
    const { stroke, tool } = editor.state;
    const point = pointOf(event);
    const cell = cellAt(point);
    if (AIMED.includes(tool.layout)) editor.update({ hover: point });
    if (!stroke || !cell || !sheet.hasPointerCapture(event.pointerId)) return;
    const off = Math.hypot(point[0] - cell[1] - 0.5, point[1] - cell[0] - 0.5);
    const { diagonals } = LAYOUTS[tool.layout];
    const last = stroke.cells[stroke.cells.length - 1];
    const entered = diagonals && off > REACH ? [] : cellsBetween(last, cell, diagonals);
    const [x, y] = stroke.points[stroke.points.length - 1];
    if (!entered.length && Math.hypot(point[0] - x, point[1] - y) < 0.06) return;
    const [cells, points] = [stroke.cells.concat(entered), [...stroke.points, point]];
    editor.update({ stroke: { ...stroke, cells, points } });
  });
  sheet.addEventListener("pointerup", (event) => {
    if (editor.state.stroke && event.isPrimary) editor.finish(editor.state.stroke);
  });
  sheet.addEventListener("pointerleave", () => editor.update({ hover: null }));
  sheet.addEventListener("pointercancel", () => editor.update({ stroke: null }));
}

/**
 * The cells after `from` up to `to`, which a fast drag may have jumped.
 * @type {(from: Cell, to: Cell, diagonals?: boolean) => Cell[]}
 */
function cellsBetween(from, to, diagonals) {
  const cells = [];
  for (let at = from; !same(at, to); cells.push(at)) {
    const [down, right] = stepBetween(at, to);
    const straight = Math.abs(down) > Math.abs(right) ? [down, 0] : [0, right];
    at = moved(at, (diagonals ? [down, right] : straight).map(Math.sign));
  }
  return cells;
}
