/** Turns mouse, pen and touch into strokes. A second finger makes it a pinch, and no stroke. */

/** @typedef {import("./geometry.js").Point} Point */

/**
 * No move may be played before `end`, since a touch can still become a pinch.
 * @typedef {{ move?: (point: Point) => void, end?: () => void, cancel?: () => void }} Stroke
 */

/** A fast drag is reported in long jumps, which are walked in steps of this many cells. */
const STRIDE = 0.2;

/**
 * @param {HTMLElement} element
 * @param {(event: PointerEvent) => Point} locate
 * @param {(point: Point, event: PointerEvent) => Stroke | null} begin
 */
export function trackStrokes(element, locate, begin) {
  /** @type {{ stroke: Stroke, pointer: number, at: Point } | null} */
  let active = null;

  /** @param {"end" | "cancel"} how */
  function finish(how) {
    const stroke = active?.stroke;
    active = null;
    stroke?.[how]?.();
  }

  // The second finger may land anywhere on the page.
  document.addEventListener("pointerdown", () => finish("cancel"), { capture: true });

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    const at = locate(event);
    const stroke = begin(at, event);
    if (!stroke) return;
    active = { stroke, pointer: event.pointerId, at };
    element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    if (active?.pointer !== event.pointerId) return;
    const [[x, y], to] = [active.at, locate(event)];
    const steps = Math.ceil(Math.hypot(to[0] - x, to[1] - y) / STRIDE);
    for (let n = 1; n <= steps; n++) {
      active.stroke.move?.([x + ((to[0] - x) * n) / steps, y + ((to[1] - y) * n) / steps]);
    }
    active.at = to;
  });

  element.addEventListener("pointerup", (event) => {
    if (active?.pointer === event.pointerId) finish("end");
  });
  element.addEventListener("pointercancel", () => finish("cancel"));
}
