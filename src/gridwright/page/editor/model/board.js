/** Changes to the whole board: its size, its boxes, and the rules that hold everywhere. */

import { allCells, footprint, isBlocked, onBoard } from "#page/editor/model/cells.js";
import { added, digitAt, ruleOf, withDigits, withoutRules } from "#page/editor/model/draft.js";
import { refitRuns } from "#page/editor/model/runs.js";

/** @import { Cell, Draft, Item, Tool } from "#page/editor/model/types.js" */

/**
 * A jigsaw starts from the boxes, so that the first stroke only moves their walls.
 * @param {Draft} draft
 * @returns {Draft}
 */
export function boxesAsRegions(draft) {
  const box = draft.rules.find(({ name, height, width }) => name === "box" && height && width);
  if (!box) return draft;
  /** @type {Record<string, Cell[]>} */
  const boxes = {};
  for (const cell of allCells(draft)) {
    const key = `${Math.floor(cell[0] / box.height)},${Math.floor(cell[1] / box.width)}`;
    boxes[key] = [...(boxes[key] ?? []), cell];
  }
  const regions = Object.values(boxes).map((cells) => ({ name: "region", cells }));
  return { ...draft, rules: [...draft.rules.filter((rule) => rule !== box), ...regions] };
}

/** @type {(draft: Draft, tool: Tool, on: boolean) => Draft} */
export function switched(draft, tool, on) {
  const gone = on && tool.name === "box" ? ["box", "region"] : [tool.name];
  const rest = withoutRules(draft, ({ name }) => gone.includes(name));
  return on ? added(rest, ruleOf(tool)).draft : rest;
}

/**
 * Grows or shrinks the board at its bottom and right. An area loses the cells that go, and any
 * other clue that lay on them goes with them.
 * @param {Pick<import("./types.js").State, "draft" | "family" | "tools">} state
 * @param {{ rows?: number, columns?: number }} size
 */
export function resized({ draft, family, tools }, size) {
  let next = { ...draft, board: { ...draft.board, ...size } };
  next.board.blocked = allCells(next).filter(
    (cell) => isBlocked(draft, cell) || (family.dark_cells && cell.includes(0)),
  );
  for (const layer of /** @type {const} */ (["givens", "answer"])) {
    next = withDigits(next, layer, (cell) => digitAt(draft, layer, cell));
  }
  const stays = (/** @type {Cell} */ cell) => onBoard(next, cell);
  const areas = tools.filter(({ layout }) => layout === "area").map(({ name }) => name);
  const rules = refitRuns(next).rules.flatMap((/** @type {Item} */ rule) => {
    if (!areas.includes(rule.name)) return footprint(rule).every(stays) ? [rule] : [];
    return rule.cells.some(stays) ? [{ ...rule, cells: rule.cells.filter(stays) }] : [];
  });
  return { ...next, rules };
}
