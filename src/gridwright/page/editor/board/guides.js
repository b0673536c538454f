/** What helps the setter to aim: rulers, the stroke, the chosen item, and unfinished rules. */

import { s } from "#page/common/dom.js";
import { fill, label, outline, polyline, ring } from "#page/editor/board/shapes.js";
import { allCells, footprint, has, middle, onBoard } from "#page/editor/model/cells.js";
import { itemAt } from "#page/editor/model/draft.js";
import { reachOf, snapped } from "#page/editor/model/drawings.js";
import { inGrid, isGrid } from "#page/editor/model/grids.js";
import { LAYOUTS, toolFor } from "#page/editor/model/layouts.js";
import { cornerOf, edgeOf } from "#page/editor/model/marks.js";
import { headOf } from "#page/editor/model/runs.js";
import { walk } from "#page/editor/model/strokes.js";

/** @import { Cell, Item, State } from "#page/editor/model/types.js" */

/**
 * The places that take a click but show nothing: the margin, and LYNE's empty positions.
 * @param {State} state
 */
export function slots({ draft, strategy, tool }) {
  const { rows, columns, blocked = [] } = draft.board;
  const nodes = strategy.hasDigits ? [] : blocked.map((cell) => ring(middle(cell), 0.1, "slot"));
  if (tool.layout === "grids") return roomForGrids(draft);
  if (LAYOUTS[tool.layout].group !== "Outside") return nodes;
  const taken = draft.rules.flatMap(({ clue }) => (clue ? [clue] : []));
  const wider = { ...draft, board: { ...draft.board, rows: rows + 2, columns: columns + 2 } };
  const isCorner = (/** @type {Cell} */ [r, c]) =>
    !onBoard(draft, [r, 0]) && !onBoard(draft, [0, c]);
  return allCells(wider)
    .map(([row, column]) => [row - 1, column - 1])
    .filter((cell) => !onBoard(draft, cell) && (tool.layout === "diagonal" || !isCorner(cell)))
    .filter((cell) => !has(taken, cell))
    .map((cell) => ring(middle(cell), 0.36, "slot"));
}

/**
 * A dashed line round all the room where a click adds a grid.
 * @param {State["draft"]} draft
 */
function roomForGrids({ board: { rows, columns } }) {
  const room = { x: -0.95, y: -0.95, width: columns + 1.9, height: rows + 1.9, rx: 0.3 };
  return [s("rect", { class: "outline room", ...room })];
}

/**
 * Numbers for the rows and columns, since every message names cells by them.
 * @param {State} state
 */
export function rulers({ draft, tool }) {
  if (LAYOUTS[tool.layout].margin || draft.rules.some(({ clue }) => clue)) return [];
  const { rows, columns } = draft.board;
  const size = Math.min(0.24, 0.06 + 0.014 * Math.max(rows, columns));
  /** @type {(count: number, at: (n: number) => number[]) => SVGElement[]} */
  const along = (count, at) =>
    Array.from({ length: count }, (_, n) => label(at(n + 0.5), `${n + 1}`, size, "ruler"));
  return [...along(rows, (y) => [-0.18, y]), ...along(columns, (x) => [x, -0.18])];
}

/**
 * Where a click would put a mark.
 * @param {State} state
 */
export function aim({ draft, tool, hover }) {
  if (!hover) return null;
  if (tool.layout === "stamp") return ring(snapped(hover), 0.12, "aim");
  const stroke = { cells: [hover.toReversed().map(Math.floor)], points: [hover], adding: false };
  const cells = tool.layout === "edge" ? edgeOf(draft, stroke) : cornerOf(draft, hover);
  const spot = cells && spotOf({ cells }, tool.layout);
  return spot && ring(spot, 0.17, "aim");
}

/** @param {State} state */
export function selectionShapes(state) {
  const { draft, tool, tools, chosen, cursor, selection, stroke, picture } = state;
  const item = itemAt(draft, chosen);
  const shapes = (picture?.gaps ?? []).flatMap(({ rule: index }) => {
    const rule = index === null ? undefined : picture?.draft.rules[index];
    return rule ? unfinished(rule, toolFor(tools, rule)?.layout ?? "area", rule === item) : [];
  });
  if (item && tool.layout === "run" && !("total" in item))
    shapes.push(...unfinished(item, "run", true));
  const cells = item && isGrid(item) && allCells(draft).filter((cell) => inGrid(draft, item, cell));
  if (item) shapes.push(...traced(cells ? { cells } : item, tool.layout, "chosen"));
  if (tool.layout === "givens" || tool.layout === "answer") {
    const cells = stroke ? [...(stroke.adding ? selection : []), ...stroke.cells] : selection;
    const inside = cells.filter((cell) => onBoard(draft, cell));
    shapes.push(fill(inside, "chosen"), outline(inside, "chosen"));
  } else if (stroke) {
    const points = tool.layout === "pen" ? stroke.points : walk(stroke.cells).map(middle);
    const isLine = LAYOUTS[tool.layout].diagonals || tool.layout === "pen";
    shapes.push(
      isLine ? polyline(points, `dragged ${tool.layout}`) : fill(stroke.cells, "dragged"),
    );
  }
  return [...shapes, outline([stroke?.cells.at(-1) ?? cursor], "cursor")];
}

/**
 * A rule that Python cannot draw yet, with a question mark where its number will go.
 * @type {(rule: Item, layout: string, isChosen: boolean) => SVGElement[]}
 */
function unfinished(rule, layout, isChosen) {
  const [first] = footprint(rule);
  if (!first) return [];
  const [x, y] = spotOf(rule, layout) ?? [first[1] + 0.2, first[0] + 0.22];
  return [
    ...(isChosen ? [] : traced(rule, layout, "unfinished")),
    label([x, y], "?", 0.32, layout === "run" ? "unfinished on-dark" : "unfinished"),
  ];
}

/**
 * The point where a small mark stands.
 * @type {(rule: Item, layout: string) => number[] | null}
 */
function spotOf(rule, layout) {
  if (rule.clue) return middle(rule.clue);
  if (layout === "run") {
    const [row, column] = headOf(rule);
    return rule.across ? [column + 0.69, row + 0.29] : [column + 0.31, row + 0.72];
  }
  if (layout !== "edge" && layout !== "corner") return null;
  const centres = footprint(rule).map(middle);
  return [0, 1].map((n) => centres.reduce((sum, at) => sum + at[n], 0) / centres.length);
}

/** @type {(item: Item, layout: string, look: string) => SVGElement[]} */
function traced(item, layout, look) {
  if (item.points) return [polyline(item.points, look)];
  if (item.shape) {
    const [[x, y], [wide, high]] = [item.at ?? item.centre, reachOf(item).map((n) => n + 0.06)];
    const box = { x: x - wide, y: y - high, width: 2 * wide, height: 2 * high, rx: 0.08 };
    return [s("rect", { class: `outline ${look}`, ...box })];
  }
  const [cells, spot] = [footprint(item), spotOf(item, layout)];
  if (spot) {
    const reach = layout === "edge" || layout === "corner" ? [] : [fill(cells, look)];
    return [...reach, ring(spot, layout === "run" || layout === "edge" ? 0.26 : 0.38, look)];
  }
  if (layout === "line") return [polyline(cells.map(middle), look)];
  return [fill(cells, look), outline(cells, look)];
}
