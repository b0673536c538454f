/** A position as the values by place that judges and solvers read, whatever the family. */

import { edgesOf, passesLeft } from "./paths.js";

/** @typedef {import("./moves.js").Position} Position */
/** @typedef {import("./puzzle.js").Puzzle} Puzzle */
/** @typedef {Record<import("../board/geometry.js").Key, number>} Grid */

/**
 * @param {Puzzle} puzzle
 * @param {Position} position
 * @returns {Grid}
 */
export function gridOf(puzzle, position) {
  return puzzle.kind === "lyne" ? edgesOf(position) : { ...position.digits, ...puzzle.givens };
}

/**
 * How many cells are empty, or how many nodes still want a path.
 * @param {Puzzle} puzzle
 * @param {Position} position
 */
export function countLeft(puzzle, position) {
  if (puzzle.kind === "lyne") {
    return Object.values(passesLeft(puzzle, position, Math.ceil)).filter((n) => n > 0).length;
  }
  return puzzle.cells.filter((key) => !(position.digits[key] || puzzle.givens[key])).length;
}
