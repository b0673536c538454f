/** For each way that a tool lies on the board: its gesture, its group and its instructions. */

import { itemAt, matches } from "#page/editor/model/draft.js";
import { DRAWING_TOOLS, freeLine, shade, stamp } from "#page/editor/model/drawings.js";
import { placeGrid } from "#page/editor/model/grids.js";
import { cell, corner, diagonal, edge, outside } from "#page/editor/model/marks.js";
import { placeNodes } from "#page/editor/model/nodes.js";
import { darken, pickRun } from "#page/editor/model/runs.js";
import { STRATEGIES } from "#page/editor/model/strategy.js";
import { area, arrow, line, twin } from "#page/editor/model/strokes.js";

/** @import { Context, Family, Item, Outcome, Stroke, Tool } from "#page/editor/model/types.js" */

/**
 * @typedef {object} Layout
 * @property {string} group
 * @property {string} how
 * @property {(context: Context, stroke: Stroke, edgeRules: string[]) => Outcome} [gesture]
 * @property {boolean} [diagonals] whether a drag may step diagonally
 * @property {boolean} [margin] whether it reaches beside the board
 */

const DRAWING = { group: "Drawings", margin: true };
const OUTSIDE = { group: "Outside", margin: true };

/** @type {Record<string, Layout>} */
export const LAYOUTS = {
  givens: { group: "Board", how: "Select cells and type a digit." },
  dark: {
    group: "Board",
    how: "Click or drag to darken cells, or to clear them. Shift keeps the pattern symmetric.",
    gesture: darken,
  },
  run: {
    group: "Board",
    how: "Click a half of a dark cell and type its total. Enter goes to the next run.",
    gesture: pickRun,
  },
  answer: { group: "Board", how: "Select cells and type the digit that belongs there." },
  grids: {
    group: "Board",
    how: "Click beside the board to add a grid. Drag one to move it.",
    gesture: placeGrid,
    margin: true,
  },
  erase: { group: "Board", how: "Click what is to go. A right click does this with any tool." },
  area: {
    group: "Areas",
    how: "Drag over cells. Drag out of an area to grow it. Shift adds and removes cells.",
    gesture: area,
  },
  twin: {
    group: "Areas",
    how: "Drag over cells, then click where the copy starts.",
    gesture: twin,
  },
  arrow: {
    group: "Lines",
    how: "Drag from the circle, and again for another arrow. Shift and drag makes a pill.",
    gesture: arrow,
    diagonals: true,
  },
  line: {
    group: "Lines",
    how: "Drag through cells. Drag from the tip to go on, or back along it to shorten it.",
    gesture: line,
    diagonals: true,
  },
  edge: { group: "Marks", how: "Click between two cells, or drag across.", gesture: edge },
  corner: { group: "Marks", how: "Click where four cells meet, then type.", gesture: corner },
  cell: { group: "Marks", how: "Click a cell. Click again to take it away.", gesture: cell },
  node: {
    group: "Nodes",
    how: "Click to place it. Or type: a letter for a node, a capital for an end, a digit for holes.",
    gesture: placeNodes,
  },
  outside: { ...OUTSIDE, how: "Click beside the board and type.", gesture: outside },
  diagonal: {
    ...OUTSIDE,
    how: "Drag from beside the board along a diagonal, and type.",
    gesture: diagonal,
    diagonals: true,
  },
  stamp: { ...DRAWING, how: "Click a cell, an edge or a corner.", gesture: stamp },
  shade: { ...DRAWING, how: "Click or drag over cells.", gesture: shade },
  rule: { ...DRAWING, how: "Drag through cells.", gesture: freeLine, diagonals: true },
  pen: { ...DRAWING, how: "Draw freely.", gesture: freeLine },
};

/** @type {(name: string, label: string, glyph: string, sentence?: string) => Tool} */
const builtIn = (name, label, glyph, sentence = "") => ({
  ...{ name, label, glyph, sentence },
  ...{ layout: name, fields: [], values: {} },
});

const GIVENS = builtIn(
  "givens",
  "Digits",
  "M15.5 5H9.5l-.7 6c3-1.7 7-.5 7 3.3 0 4.7-5.8 5.7-7.8 2.7",
);
const DARK = builtIn("dark", "Dark cells", "M4 4h16v16H4zM4 4l16 16M4 10l10 10M4 15l5 5");
const GRIDS = {
  ...builtIn("grids", "Grids", "M3 3h12v12H3zM9 9h12v12H9z", "Shift moves one by single cells."),
  name: "grid",
};
const ERASE = builtIn("erase", "Erase", "M9 20l-5-5L14 5l6 6-9 9zM9 10l6 6M9 20h11");
const ANSWER = builtIn(
  "answer",
  "Answer",
  "M4 4h16v16H4zM8 12.3l3 3 5-6",
  "A stored answer stands in for a rule that is not enforced.",
);

/** The tools that most setters want come first in their group. */
const FAVOURITES = [
  ...["row", "column", "box", "diagonal", "anti-knight", "dark", "run", "node"],
  ...["killer-cage", "region", "extra-region", "clone"],
  ...["thermometer", "arrow", "german-whisper", "renban", "palindrome", "region-sum-line"],
  ...["white-dot", "black-dot", "xv", "odd", "even", "little-killer"],
];

/**
 * Every tool of a family, in the toolbox's order.
 * @param {Family} family
 * @param {Tool[]} rules
 */
export function toolsOf(family, rules) {
  const { hasDigits, cellLayout } = STRATEGIES[family.play];
  const board = [
    ...(family.dark_cells ? [DARK] : []),
    ...(hasDigits ? [GIVENS, ANSWER] : []),
    ...(family.layouts.length ? [GRIDS] : []),
  ];
  const placed = rules
    .filter(({ name }) => name !== GRIDS.name)
    .map((tool) => (tool.layout === "cell" ? { ...tool, layout: cellLayout } : tool));
  const layouts = Object.keys(LAYOUTS);
  const groups = layouts.map((layout) => LAYOUTS[layout].group);
  /** @type {(tool: Tool) => number[]} */
  const rank = ({ name, layout }) => [
    groups.indexOf(LAYOUTS[layout]?.group),
    (FAVOURITES.indexOf(name) + 1 || 99) * 100 + layouts.indexOf(layout),
  ];
  return [...board, ERASE, ...placed, ...DRAWING_TOOLS].sort(
    (a, b) => rank(a)[0] - rank(b)[0] || rank(a)[1] - rank(b)[1],
  );
}

/**
 * The tool that a family opens with.
 * @param {Family} family
 * @param {Tool[]} tools
 */
export function firstTool({ first_tool, play }, tools) {
  const layout = first_tool === "cell" ? STRATEGIES[play].cellLayout : first_tool;
  return tools.find((tool) => tool.layout === layout) ?? tools[0];
}

/**
 * The tool that makes an item.
 * @param {Tool[]} tools
 * @param {Item} item
 */
export function toolFor(tools, item) {
  const named = tools.filter(({ name }) => name === (item.name ?? item.shape));
  return named.find(({ values }) => matches(item, values)) ?? named[0];
}

/**
 * The fields on offer. A key can place a rule that is not the tool's, and then they are the rule's.
 * @param {Context} context
 */
export function fieldsOf({ draft, tools, tool, chosen }) {
  const rule = chosen?.list === "rules" && itemAt(draft, chosen);
  return rule && rule.name !== tool.name ? (toolFor(tools, rule)?.fields ?? []) : tool.fields;
}

/**
 * A drawing may share a rule's name, as the square does with the boxes.
 * @type {(state: { refused: string[] }, tool: Tool) => boolean}
 */
export const isRefused = ({ refused }, tool) =>
  refused.includes(tool.name) && !DRAWING_TOOLS.includes(tool);
