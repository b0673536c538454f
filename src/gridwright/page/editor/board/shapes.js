/** SVG elements in cell units. */

import { areaPath, outlinePath } from "#page/board/geometry.js";
import { s } from "#page/common/dom.js";

/** @import { Cell, Point } from "#page/editor/model/types.js" */

/** @type {(cells: Cell[], look: string) => SVGElement} */
export const fill = (cells, look) =>
  s("path", { class: `fill ${look}`, d: areaPath(new Set(cells.map(String))) });

/** @type {(cells: Cell[], look: string) => SVGElement} */
export const outline = (cells, look) =>
  s("path", { class: `outline ${look}`, d: outlinePath(cells.map(String), 0.035) });

/** @type {(points: Point[], look: string) => SVGElement} */
export const polyline = (points, look) =>
  s("path", { class: `line ${look}`, d: `M${points[0]}L${points.join("L")}` });

/** @type {(at: Point, radius: number, look: string) => SVGElement} */
export const ring = ([cx, cy], r, look) => s("circle", { class: `outline ${look}`, cx, cy, r });

/**
 * Browsers set very small type badly, so it is set large and scaled down.
 * @type {(at: Point, text: string, size: number, look: string) => SVGElement}
 */
export const label = ([x, y], text, size, look) =>
  s(
    "text",
    {
      class: `text ${look}`,
      transform: `translate(${x} ${y + size * 0.335}) scale(${size / 20})`,
    },
    text,
  );
