/** Free drawings, which no rule stands behind. */

import { middle, ordered, same } from "#page/editor/model/cells.js";
import { added, itemAt } from "#page/editor/model/draft.js";
import { walk } from "#page/editor/model/strokes.js";

/** @import { Chosen, Draft, Field, Gesture, Item, Point, Tool } from "#page/editor/model/types.js" */

/** @type {(name: string, input: string) => Field} */
const field = (name, input) => ({ name, input });
const [FILL, STROKE] = [field("fill", "colour"), field("stroke", "colour")];
const THICKNESS = field("thickness", "number");

/** @type {(label: string, name: string, layout: string, glyph: string, values: Item, fields: Field[]) => Tool} */
const tool = (label, name, layout, glyph, values, fields) => ({
  ...{ label, name, layout, glyph, values, fields },
  sentence: "A drawing is shown, and not enforced.",
});

const LINE = { stroke: "#8a93a6", thickness: 0.12 };
const OUTLINE = { stroke: "#000000", fill: "#ffffff", thickness: 0.03 };

export const DRAWING_TOOLS = [
  tool("Text", "text", "stamp", "M5 7V5h14v2M12 5v14M9 19h6", { text: "A", size: 0.45 }, [
    field("text", "text"),
    field("size", "number"),
    FILL,
  ]),
  tool("Shade", "box", "shade", "M4 4h16v16H4zM4 12l8-8M4 20L20 4M12 20l8-8", { fill: "#ffe08a" }, [
    FILL,
  ]),
  tool("Line", "line", "rule", "M4 19l6-13 5 9 5-9", LINE, [STROKE, THICKNESS]),
  tool("Pen", "line", "pen", "M3 16c4-14 7-12 6-3s4 9 6 1 4-6 6-3", { ...LINE, thickness: 0.05 }, [
    STROKE,
    THICKNESS,
  ]),
  tool(
    "Circle",
    "disc",
    "stamp",
    "M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0",
    { ...OUTLINE, radius: 0.35 },
    [field("radius", "number"), STROKE, FILL],
  ),
  tool("Square", "box", "stamp", "M5 5h14v14H5z", { ...OUTLINE, width: 0.6, height: 0.6 }, [
    field("width", "number"),
    field("height", "number"),
    STROKE,
    FILL,
  ]),
];

/**
 * The middle of a cell, of an edge or a corner: whichever is nearest.
 * @type {(point: Point) => Point}
 */
export const snapped = (point) =>
  point.map((at) => (Math.abs(at - Math.round(at)) < 0.17 ? Math.round(at) : Math.floor(at) + 0.5));

/** @type {(draft: Draft, tool: Tool, place: Item) => ReturnType<typeof added>} */
const drawn = (draft, { name, values }, place) =>
  added(draft, { shape: name, ...values, ...place }, "decorations");

/** @type {Gesture} */
export function stamp({ draft, tool }, { points }) {
  const at = snapped(points[0]);
  const index = (draft.decorations ?? []).findLastIndex(
    (shape) => shape.shape === tool.name && !shape.layer && same(shape.at ?? shape.centre, at),
  );
  if (index >= 0) return { chosen: { list: "decorations", index } };
  return drawn(draft, tool, tool.name === "text" ? { at } : { centre: at });
}

/** @type {Gesture} */
export function shade({ draft, tool }, { cells }) {
  const centres = ordered(cells).map(middle);
  const shades = (/** @type {Item} */ shape, /** @type {Point} */ at) =>
    shape.shape === "box" && shape.layer === "under" && same(shape.centre, at);
  const old = draft.decorations ?? [];
  const first = old.find((shape) => shades(shape, middle(cells[0])));
  const kept = old.filter((shape) => !centres.some((at) => shades(shape, at)));
  const fresh = first?.fill === tool.values.fill ? [] : centres;
  const boxes = fresh.map((centre) => ({ shape: "box", ...tool.values, layer: "under", centre }));
  return { draft: { ...draft, decorations: [...kept, ...boxes] }, chosen: null };
}

/** @type {Gesture} */
export function freeLine({ draft, tool }, stroke) {
  const points =
    tool.layout === "pen"
      ? stroke.points.map((point) => point.map((at) => Math.round(at * 100) / 100))
      : walk(stroke.cells).map(middle);
  if (points.length > 1) return drawn(draft, tool, { points });
  const found = drawingAt(draft, stroke.points[0]);
  return { chosen: itemAt(draft, found)?.shape === "line" ? found : null };
}

/**
 * The topmost drawing at a point.
 * @type {(draft: Draft, point: Point) => Chosen | null}
 */
export function drawingAt({ decorations = [] }, [x, y]) {
  const index = decorations.findLastIndex((shape) => {
    if (shape.points) return distanceToLine(shape.points, x, y) < 0.2;
    const [left, top] = shape.at ?? shape.centre;
    const [wide, high] = reachOf(shape);
    return Math.abs(x - left) <= wide && Math.abs(y - top) <= high;
  });
  return index < 0 ? null : { list: "decorations", index };
}

/**
 * Half the width and height of a drawing that is no line.
 * @param {Item} shape
 */
export function reachOf({ shape, radius, width = 1, height = 1, text = "", size = 0.3 }) {
  if (shape === "disc") return [radius, radius];
  if (shape === "box") return [width / 2, height / 2];
  return [Math.max(0.2, 0.3 * size * text.length), Math.max(0.2, 0.6 * size)];
}

/** @type {(points: Point[], x: number, y: number) => number} */
function distanceToLine(points, x, y) {
  return points.reduce((least, [ax, ay], n) => {
    const [bx, by] = points[n + 1] ?? points[n];
    const [dx, dy] = [bx - ax, by - ay];
    const share = ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1);
    const t = Math.max(0, Math.min(1, share));
    return Math.min(least, Math.hypot(x - ax - t * dx, y - ay - t * dy));
  }, Number.POSITIVE_INFINITY);
}
