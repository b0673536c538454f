/** The board in words, for screen readers. */

import { endsOf, nameOf } from "#page/board/geometry.js";
import { duplicates } from "#page/game/grid.js";
import { edgesOf, passesLeft } from "#page/game/paths.js";
import { gridOf, positionOf } from "#page/player/state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("../board/geometry.js").Key} Key */

export const COLOUR_NAMES = "grey red orange yellow green teal blue purple pink".split(" ");

/** @param {number} colour */
export function shapeName(colour) {
  return (
    ["triangle", "diamond", "square"][colour - 1] ?? `shape ${String.fromCharCode(64 + colour)}`
  );
}

/**
 * The cells that are marked as wrong: by a check, or as duplicates.
 * @param {State} state
 */
export function wrongCells(state) {
  const { puzzle, settings, flagged } = state;
  const repeated = settings.duplicates ? duplicates(puzzle, gridOf(state)) : [];
  return new Set([...flagged, ...repeated]);
}

/**
 * @param {State} state
 * @returns {(key: Key) => string} all that a cell shows, as a phrase
 */
export function describer(state) {
  const wrong = wrongCells(state);
  const partsOf = state.strategy.phrases(state);
  return (key) =>
    [nameOf(key), ...partsOf(key), wrong.has(key) && "wrong"].filter(Boolean).join(", ");
}

/**
 * @param {State} state
 * @param {Key[]} keys
 */
export function describeCells(state, keys) {
  const others = keys.length > 1 ? `, and ${keys.length - 1} more` : "";
  return describer(state)(keys[0]) + others;
}

/** @param {State} state */
export function cellParts(state) {
  const { givens, hidden } = state.puzzle;
  const { digits, centre, corner, colours, notes } = positionOf(state);
  return (/** @type {Key} */ key) => {
    const digit = givens[key] ?? digits[key];
    return [
      `${digit ?? "empty"}`,
      key in givens && "given",
      hidden.has(key) && "in fog",
      digit === undefined && centre[key] && `centre ${centre[key].join(" ")}`,
      digit === undefined && corner[key] && `corner ${corner[key].join(" ")}`,
      colours[key]?.map((colour) => COLOUR_NAMES[colour - 1]).join(" and "),
      notes[key] && `note ${notes[key].map(([text]) => text).join("")}`,
    ];
  };
}

/** @param {State} state */
export function nodeParts(state) {
  const left = passesLeft(state.puzzle, positionOf(state));
  /** @type {Record<Key, string[]>} */
  const joins = {};
  for (const [edge, colour] of Object.entries(edgesOf(positionOf(state)))) {
    const [a, b] = endsOf(edge);
    joins[a] = [...(joins[a] ?? []), `${shapeName(colour)} path to ${nameOf(b)}`];
    joins[b] = [...(joins[b] ?? []), `${shapeName(colour)} path to ${nameOf(a)}`];
  }
  return (/** @type {Key} */ key) => {
    const { colour, end, passes } = state.puzzle.nodes[key];
    const what = colour ? shapeName(colour) : `neutral, ${left[key]} of ${passes} passes left`;
    return [end ? `${what} end` : what, ...(joins[key] ?? [])];
  };
}
