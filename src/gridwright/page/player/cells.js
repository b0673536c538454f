/** The cells as a grid that a screen reader can walk, holding digits, marks and notes. */

import { keyOf, nameOf } from "#page/board/geometry.js";
import { h, setChildren } from "#page/common/dom.js";
import { drawnPart } from "#page/player/help.js";
import { noteNodes } from "#page/player/notes.js";
import { describer, wrongCells } from "#page/player/speech.js";
import { positionOf } from "#page/player/state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("../board/geometry.js").Key} Key */

/** Corner marks take the places of a keypad: corners, then sides, and are read in order. */
const CORNER_PLACES = [1, 3, 7, 9, 2, 8, 4, 6, 5];

/** @param {import("./player.js").Player} player */
export function cellGrid(player) {
  const grid = h("div", { class: "cells", role: "grid", "aria-multiselectable": true });
  /** @type {Map<Key, HTMLElement>} */
  let cells = new Map();
  /** @type {Map<Key, string>} */
  let drawn = new Map();
  /** @type {Key[]} */
  let selected = [];

  player.watch(
    ({ opened }) => [opened.view],
    ({ puzzle }) => {
      [cells, drawn, selected] = [emptyCells(puzzle), new Map(), []];
      grid.ariaLabel = `${puzzle.name} board, ${puzzle.rows} rows by ${puzzle.columns} columns`;
      const rows = Array.from({ length: puzzle.rows }, (_, row) => {
        const keys = Array.from({ length: puzzle.columns }, (_, column) => keyOf(row, column));
        const blocked = () => h("div", { role: "gridcell", "aria-label": "blocked" });
        return h("div", { role: "row" }, ...keys.map((key) => cells.get(key) ?? blocked()));
      });
      grid.replaceChildren(...rows);
    },
  );

  player.watch(
    ({ puzzle }) => [puzzle],
    ({ puzzle }) => {
      showClues(puzzle, cells);
      drawn.clear();
    },
  );

  player.watch(
    (state) => [state.puzzle, positionOf(state), state.flagged, state.settings],
    (state) => {
      const [describe, wrong, { notes }] = [describer(state), wrongCells(state), positionOf(state)];
      for (const [key, cell] of cells) {
        const label = describe(key);
        const look = notes[key] ? label + JSON.stringify(notes[key]) : label;
        if (drawn.get(key) === look) continue;
        drawn.set(key, look);
        cell.ariaLabel = label;
        cell.classList.toggle("wrong", wrong.has(key));
        setChildren(cell, ...contentOf(state, key, cell.classList.contains("crowded")));
      }
    },
  );

  player.watch(
    ({ hint }) => [hint],
    ({ hint }) => {
      for (const cell of grid.querySelectorAll(".explained")) cell.classList.remove("explained");
      for (const key of drawnPart(hint)?.shown ?? []) cells.get(key)?.classList.add("explained");
    },
  );

  player.watch(
    ({ puzzle, selection, cursor }) => [puzzle, selection, cursor],
    ({ selection, cursor }) => {
      for (const key of selected) cells.get(key)?.setAttribute("aria-selected", "false");
      for (const key of selection) cells.get(key)?.setAttribute("aria-selected", "true");
      selected = selection;
      grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
      cells.get(cursor)?.setAttribute("tabindex", "0");
      // The board must not scroll away from under a pointer.
      const preventScroll = !grid.classList.contains("by-keyboard");
      if (selection.length) cells.get(cursor)?.focus({ preventScroll });
    },
  );

  addEventListener("keydown", () => grid.classList.toggle("by-keyboard", true), { capture: true });
  addEventListener("pointerdown", () => grid.classList.toggle("by-keyboard", false), {
    capture: true,
  });

  // Tab and screen readers move the focus by themselves, and the cursor follows.
  grid.addEventListener("focusin", ({ target, relatedTarget }) => {
    const key = target instanceof HTMLElement && target.dataset.cell;
    const { cursor, selection } = player.state;
    if (key && (key !== cursor || (!selection.length && relatedTarget))) {
      player.update({ cursor: key, selection: [key] });
    }
  });
  return grid;
}

/**
 * @param {State["puzzle"]} puzzle
 * @param {Map<Key, HTMLElement>} elements
 */
function showClues(puzzle, elements) {
  /** @type {Map<Key, string[]>} */
  const clues = new Map(puzzle.cells.map((key) => [key, []]));
  for (const { text, cells } of puzzle.clues) {
    const where = cells.length > 1 && cells.length <= 25 ? `: ${cells.map(nameOf).join(" ")}` : "";
    for (const key of new Set(cells)) clues.get(key)?.push(text + where);
  }
  const [crowded, dashed] = [new Set(puzzle.crowded), new Set(puzzle.dashed)];
  for (const [key, cell] of elements) {
    cell.classList.toggle("crowded", crowded.has(key));
    cell.classList.toggle("dashed", dashed.has(key));
    const description = clues.get(key)?.join(". ");
    if (description) cell.setAttribute("aria-description", description);
    else cell.removeAttribute("aria-description");
  }
}

/** @param {State["puzzle"]} puzzle */
function emptyCells(puzzle) {
  const cellOf = (/** @type {Key} */ key) =>
    h("div", {
      role: "gridcell",
      class: "cell",
      tabindex: -1,
      "data-cell": key,
      "aria-selected": false,
    });
  return new Map(puzzle.cells.map((key) => [key, cellOf(key)]));
}

/**
 * @param {State} state
 * @param {Key} key
 * @param {boolean} crowded whether a clue has the top left corner
 */
function contentOf(state, key, crowded) {
  const { digits, centre, corner, notes } = positionOf(state);
  const given = state.puzzle.givens[key];
  const note = notes[key] && h("span", { class: "note" }, ...noteNodes(notes[key]));
  const digit = given ?? digits[key];
  if (digit !== undefined) {
    return [h("span", { class: given === undefined ? "digit" : "digit given" }, `${digit}`), note];
  }
  const gap = state.puzzle.values.some((value) => value > 9) ? " " : "";
  return [
    centre[key] && centreMarks(centre[key], gap),
    corner[key] && cornerMarks(corner[key], crowded),
    note,
  ];
}

/**
 * Many marks go in even lines, so that none touches the cage.
 * @param {number[]} marks
 * @param {string} gap
 */
function centreMarks(marks, gap) {
  const { length } = marks.join(gap);
  const count = length > 24 ? 4 : length > 12 ? 3 : length > 5 ? 2 : 1;
  const each = Math.ceil(marks.length / count);
  const lines = Array.from({ length: count }, (_, n) =>
    marks.slice(n * each, (n + 1) * each).join(gap),
  );
  const size = count > 2 ? "centre dense" : length > 4 ? "centre many" : "centre";
  return h("span", { class: size }, lines.join("\n").trim());
}

/**
 * @param {number[]} marks
 * @param {boolean} crowded
 */
function cornerMarks(marks, crowded) {
  const free = CORNER_PLACES.slice(crowded ? 1 : 0);
  if (marks.length > free.length) return centreMarks(marks, " ");
  const places = free.slice(0, marks.length).sort((a, b) => a - b);
  const spans = Array.from({ length: 9 }, (_, n) =>
    h("span", {}, `${marks[places.indexOf(n + 1)] ?? ""}`),
  );
  return h("span", { class: "corner" }, ...spans);
}
