/** The solver's findings, and the stored answer, as shapes on the board. */

import { fill, label, outline, polyline } from "#page/editor/board/shapes.js";
import { allCells, middle } from "#page/editor/model/cells.js";
import { digitAt, digitsOf } from "#page/editor/model/draft.js";

/** @import { Cell, State } from "#page/editor/model/types.js" */

/**
 * @param {State} state
 * @returns shading behind the clues, LYNE's edges behind the nodes, and digits on top
 */
export function findingShapes(state) {
  const { findings, draft, strategy, pointedAt, tool } = state;
  const view = viewOf(state);
  const differences = view === "differences" ? (findings.verdict?.differences ?? []) : [];
  const differing = differences.map(([row, column]) => [row, column]);
  const needless = view === "needless" ? (findings.needless?.clues ?? []) : [];
  const spare = needless.flatMap(({ cells }) => cells);
  const fills = [
    fill(findings.conflict?.cells ?? [], "conflict"),
    fill(strategy.hasDigits ? differing : [], "differs"),
    fill(spare, "differs"),
    fill(pointedAt, "chosen"),
  ];
  const outlines = [
    outline(findings.conflict?.cells ?? [], "conflict"),
    outline(pointedAt, "chosen"),
  ];
  if (tool.layout === "answer") return { fills, lines: outlines, marks: answerMarks(state) };
  const places = placesOf(state, view);
  if (!strategy.hasDigits) {
    return { fills, lines: [...outlines, ...places.flatMap((p) => edge(state, ...p))], marks: [] };
  }
  const marks = places
    .filter(([cell]) => digitAt(draft, "givens", cell) === null)
    .flatMap(([cell, digits]) => cellMarks(state, cell, digits, view));
  return { fills, lines: outlines, marks };
}

/**
 * The views that the verdict allows, and their names.
 * @param {State} state
 * @returns {Partial<Record<State["overlay"], string>>}
 */
export function viewsOf({ findings: { verdict } }) {
  if (verdict?.status === "unique") {
    return { candidates: "Solution", needless: "Spare clues", nothing: "Nothing" };
  }
  if (verdict?.status !== "multiple") return {};
  return { candidates: "Candidates", differences: "Differences", nothing: "Nothing" };
}

/** @type {(state: State) => State["overlay"]} */
export const viewOf = (state) => (state.overlay in viewsOf(state) ? state.overlay : "candidates");

/** @type {(state: State, view: string) => [number[], number[]][]} */
function placesOf({ findings: { verdict, candidates } }, view) {
  if (!verdict || view === "nothing" || view === "needless") return [];
  if (view === "candidates" && verdict.status === "multiple") return candidates?.places ?? [];
  const [first = [], second = first] = verdict.solutions;
  return first.map((entry, n) => [
    entry.slice(0, -1),
    [...new Set([entry[entry.length - 1], second[n][entry.length - 1]])],
  ]);
}

/** @type {(state: State, cell: Cell, digits: number[], view: string) => SVGElement[]} */
function cellMarks({ draft, findings }, cell, digits, view) {
  const [x, y] = middle(cell);
  const isProved = view !== "candidates" || (findings.candidates?.complete ?? true);
  if (digits.length === 1 && isProved) return [label([x, y + 0.03], `${digits}`, 0.52, "sure")];
  if (view === "differences") {
    return digits.map((d, n) =>
      label([x - 0.19 + 0.38 * n, y + 0.03], `${d}`, 0.34, `solution-${n}`),
    );
  }
  // A cell that is still free stays blank, so that what the clues do stands out.
  const all = digitsOf(draft);
  if (digits.length === all.length) return [];
  const across = Math.ceil(Math.sqrt(all.length));
  const down = Math.ceil(all.length / across);
  // They keep clear of a cage's dashes and of the total in its corner.
  const [wide, high] = [(across > 3 ? 0.84 : 0.66) / across, 0.62 / Math.max(down, 2.4)];
  return digits.map((digit) => {
    const [row, column] = [Math.floor(all.indexOf(digit) / across), all.indexOf(digit) % across];
    const at = [x + (column - (across - 1) / 2) * wide, y + 0.07 + (row - (down - 1) / 2) * high];
    return label(at, `${digit}`, Math.min(high, 0.23), "possible");
  });
}

/**
 * An edge that every solution takes is solid, and one that only some take is thin.
 * @type {(state: State, place: number[], colours: number[]) => SVGElement[]}
 */
function edge({ picture, findings }, place, colours) {
  const used = colours.filter(Boolean);
  if (!used.length || !picture) return [];
  const isSure = colours.length === 1 && (findings.candidates?.complete ?? true);
  const line = polyline(
    [place.slice(0, 2), place.slice(2)].map(middle),
    isSure ? "sure" : "possible",
  );
  if (used.length === 1) line.style.stroke = picture.inks[(used[0] - 1) % picture.inks.length];
  return [line];
}

/** @param {State} state */
function answerMarks({ draft }) {
  return allCells(draft).map((cell) => {
    const digit = digitAt(draft, "givens", cell) === null ? digitAt(draft, "answer", cell) : null;
    return label(middle(cell), `${digit ?? ""}`, 0.6, "stored");
  });
}
