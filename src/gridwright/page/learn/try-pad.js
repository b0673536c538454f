/** Making a try, by pointer or keys: a cell or an edge, a value, and whether it goes in or out. */

import { edgeBetween, nextCell } from "#page/board/geometry.js";
import { ARROWS } from "#page/board/selection.js";
import { h, setChildren } from "#page/common/dom.js";

/** @import { Key } from "#page/board/geometry.js" */
/** @import { Learner } from "#page/learn/learner.js" */

/**
 * @param {Learner} learner
 * @param {(place: Key | null, value: number, places: boolean) => unknown} attempt
 */
export function tryPad(learner, attempt) {
  let places = true;
  const modes = [true, false].map((placing) =>
    h("button", { onclick: () => setMode(placing) }, placing ? "Place" : "Rule out"),
  );
  const values = h("div", { class: "values" });
  const help = h("p", { class: "muted" });
  const element = h(
    "div",
    { class: "try-pad" },
    h("div", { class: "modes", role: "group", "aria-label": "What a value does" }, ...modes),
    values,
    help,
  );

  /** @param {boolean} placing */
  function setMode(placing) {
    places = placing;
    for (const [n, button] of modes.entries()) button.ariaPressed = `${placing === !n}`;
    values.classList.toggle("ruling-out", !placing);
  }

  learner.watch(
    ({ puzzle }) => [puzzle],
    ({ strategy }) => {
      const button = (/** @type {number} */ value) =>
        h("button", { onclick: () => attempt(placeOf(learner), value, places) }, nameOf(value));
      setChildren(values, ...valuesOf(learner).map(button));
      values.classList.toggle("in-words", !strategy.hasDigits);
      setMode(learner.position.places);
    },
  );
  learner.watch(
    ({ puzzle, selection }) => [puzzle, selection],
    ({ strategy }) => {
      const left = learner.position.candidates[placeOf(learner) ?? ""];
      help.textContent = strategy.hasDigits
        ? "Choose a cell, then a digit. Space changes between the two modes."
        : left
          ? `This edge may still be: ${left.map(nameOf).join(", ")}.`
          : "Choose an edge by its two nodes: drag, tap both, or use Shift and the arrows. 0 is unused, 1 is path A.";
    },
  );

  /** @param {number} value */
  function nameOf(value) {
    if (learner.state.strategy.hasDigits) return `${value}`;
    return value ? `path ${String.fromCharCode(64 + value)}` : "unused";
  }

  document.addEventListener("keydown", (event) => {
    const onBoard = event.target instanceof Element && event.target.matches("[role=gridcell]");
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const value = Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]);
    const trying = element.isConnected;
    if (onBoard && ARROWS[event.key]) moveSelection(learner, ARROWS[event.key], event.shiftKey);
    else if (onBoard && trying && event.key === " ") {
      setMode(!places);
      learner.announce(places ? "Place." : "Rule out.");
    } else if (trying && valuesOf(learner).includes(value))
      attempt(placeOf(learner), value, places);
    else return;
    event.preventDefault();
  });
  return element;
}

/** @param {Learner} learner */
function valuesOf({ state: { strategy, puzzle } }) {
  if (strategy.hasDigits) return puzzle.values;
  const colours = Object.values(puzzle.nodes).map(({ colour }) => colour);
  return [...new Set([0, ...colours])].sort((a, b) => a - b);
}

/**
 * The selected cell, or the edge between the two selected nodes.
 * @param {Learner} learner
 */
function placeOf({ state: { strategy, selection }, position }) {
  if (strategy.hasDigits) return selection[0] ?? null;
  const edge = selection.length === 2 && edgeBetween(selection[0], selection[1]);
  return edge && (edge in position.candidates || edge in position.placed) ? edge : null;
}

/**
 * @param {Learner} learner
 * @param {number[]} step
 * @param {boolean} extend keeps the first node, so that two steps reach along a diagonal
 */
function moveSelection(learner, step, extend) {
  const { puzzle, cursor, selection, strategy } = learner.state;
  const to = selection.length ? nextCell(puzzle, puzzle.isOpen, cursor, step) : cursor;
  const first = extend && !strategy.hasDigits ? selection.slice(0, 1) : [];
  learner.update({ cursor: to, selection: [...new Set([...first, to])] });
}
