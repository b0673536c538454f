/**
 * Zoom and pan for a large board. The viewport is an ordinary scrolling box, and the style sheets
 * multiply its content's size by --zoom, so the board is laid out again and stays sharp.
 */

import { h } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box on the screen */
/** @typedef {{ x: number, y: number }} ScreenPoint */

/** A board with no longer side than this is left to the browser's own zoom. */
const SMALL_SIDE = 10;
const FEWEST_CELLS_SHOWN = 4;
const STEP = 1.4;
const WHEEL_PIXELS_A_STEP = 35;

/** @type {Record<string, number>} */
const KEY_FACTORS = { "+": STEP, "=": STEP, "-": 1 / STEP };

export class Zoom {
  #level = 1;
  #highest = 1;
  /** @type {Map<number, ScreenPoint>} */
  #pointers = new Map();
  #panning = false;
  #buttons = {
    out: button("zoomOut", "Zoom out", () => this.#step(1 / STEP)),
    in: button("zoomIn", "Zoom in", () => this.#step(STEP)),
    fit: button("fit", "Show the whole board", () => this.#step(0)),
  };
  controls = h("div", { class: "zoom-controls", hidden: true }, ...Object.values(this.#buttons));

  /**
   * @param {HTMLElement} viewport
   * @param {HTMLElement} content
   * @param {() => Box | null} selected where the selected cell is now
   */
  constructor(viewport, content, selected) {
    this.viewport = viewport;
    this.content = content;
    this.selected = selected;
    this.controls.addEventListener("mousedown", (event) => event.preventDefault());
    viewport.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    content.addEventListener("pointerdown", (event) => this.#press(event), { capture: true });
    addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
    // On the window, so that the board's own use of a key comes first.
    addEventListener("keydown", (event) => this.#key(event));
  }

  /**
   * Shows the whole of a new board.
   * @param {import("./geometry.js").Size} size
   */
  reset({ rows, columns }) {
    const side = Math.max(rows, columns);
    this.#highest = side > SMALL_SIDE ? side / FEWEST_CELLS_SHOWN : 1;
    this.controls.hidden = !this.#isOffered;
    this.viewport.classList.toggle("zoomable", this.#isOffered);
    this.#setLevel(1);
  }

  /**
   * Scrolls a part of the board into view, but never from under a pointer that is down.
   * @param {() => Box | null} locate called only when zoomed in, since measuring costs a layout
   */
  reveal(locate = this.selected) {
    const box = this.#level > 1 && !this.#pointers.size && locate();
    if (!box) return;
    const { left, top } = this.viewport.getBoundingClientRect();
    this.viewport.scrollBy(
      scrollToShow(box.left - left, box.right - left, this.viewport.clientWidth),
      scrollToShow(box.top - top, box.bottom - top, this.viewport.clientHeight),
    );
  }

  get #isOffered() {
    return this.#highest > 1;
  }

  /** @param {number} level */
  #setLevel(level) {
    this.#level = Math.max(1, Math.min(this.#highest, level));
    this.viewport.style.setProperty("--zoom", `${this.#level}`);
    this.#buttons.out.ariaDisabled = this.#buttons.fit.ariaDisabled = `${this.#level === 1}`;
    this.#buttons.in.ariaDisabled = `${this.#level === this.#highest}`;
  }

  /**
   * Zooms so that what lay at one point of the screen comes to lie at another.
   * @param {number} factor
   * @param {ScreenPoint} from
   */
  #transform(factor, from, to = from) {
    const before = this.content.getBoundingClientRect();
    this.#setLevel(this.#level * factor);
    const after = this.content.getBoundingClientRect();
    const grown = after.width / before.width;
    this.viewport.scrollBy(
      after.left + (from.x - before.left) * grown - to.x,
      after.top + (from.y - before.top) * grown - to.y,
    );
  }

  /** @param {number} factor */
  #step(factor) {
    const box = this.selected() ?? this.viewport.getBoundingClientRect();
    this.#transform(factor, { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 });
    this.reveal();
  }

  /** @param {WheelEvent} event a pinch on a touchpad comes as Ctrl with the wheel too */
  #wheel(event) {
    if (!this.#isOffered || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const steps = Math.max(-1, Math.min(1, -event.deltaY / WHEEL_PIXELS_A_STEP));
    this.#transform(STEP ** steps, { x: event.clientX, y: event.clientY });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target, ctrlKey, metaKey, defaultPrevented } = event;
    const typing =
      target instanceof Element &&
      target.closest("input, textarea, select, dialog, [contenteditable]");
    if (!this.#isOffered || !KEY_FACTORS[key] || typing) return;
    if (ctrlKey || metaKey || defaultPrevented) return;
    event.preventDefault();
    this.#step(KEY_FACTORS[key]);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!this.#isOffered) return;
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    const isMiddleButton = event.button === 1;
    this.#panning = isMiddleButton || this.#pointers.size > 1;
    if (!isMiddleButton) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {PointerEvent} event */
  #drag({ pointerId, clientX, clientY }) {
    if (!this.#pointers.has(pointerId)) return;
    const before = spanOf([...this.#pointers.values()]);
    this.#pointers.set(pointerId, { x: clientX, y: clientY });
    const after = spanOf([...this.#pointers.values()]);
    if (this.#panning)
      this.#transform(before.length ? after.length / before.length : 1, before, after);
  }
}

/**
 * How far to scroll along one axis so that a stretch shows, with a little of what lies beyond it.
 * @param {number} start from the edge of the view
 * @param {number} end
 * @param {number} room the view's length
 */
export function scrollToShow(start, end, room) {
  if (start >= 0 && end <= room) return 0;
  const margin = Math.min(end - start, room - (end - start)) / 2;
  return start < 0 ? start - margin : end - room + margin;
}

/**
 * The middle of one or two pointers, and how far apart they are.
 * @param {ScreenPoint[]} points
 */
function spanOf([a, b = a]) {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, length: Math.hypot(a.x - b.x, a.y - b.y) };
}

/** @type {(name: import("../common/icons.js").IconName, label: string, onclick: () => void) => HTMLElement} */
const button = (name, label, onclick) =>
  h("button", { "aria-label": label, title: label, onclick }, icon(name));
