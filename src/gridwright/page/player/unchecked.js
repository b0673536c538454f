/** What a verdict must add when some of the puzzle's rules are not enforced. */

/** @import { Puzzle } from "#page/game/puzzle.js" */

const LONGEST_QUOTE = 60;

/** @param {Puzzle} puzzle */
export const isFullyChecked = ({ rules_read }) => !rules_read?.unchecked.length;

/**
 * One line that names the rules, or none.
 * @param {Puzzle} puzzle
 */
export function notChecked(puzzle) {
  if (isFullyChecked(puzzle)) return [];
  const [first, ...rest] = puzzle.rules_read.unchecked;
  return [`Not checked: “${shortened(first)}”${rest.length ? " and more; see the rules." : ""}`];
}

/**
 * The lines to add to what the solver says.
 * @param {Puzzle} puzzle
 */
export function solverCaveat(puzzle) {
  if (isFullyChecked(puzzle)) return [];
  const basis = puzzle.rules_read.has_answer
    ? "By the setter's stored answer and the enforced rules."
    : "By the enforced rules alone, so it may be wrong.";
  return [basis, ...notChecked(puzzle)];
}

/** @param {string} words */
function shortened(words) {
  if (words.length <= LONGEST_QUOTE) return words;
  return `${words.slice(0, LONGEST_QUOTE).replace(/\s+\S*$/, "")}…`;
}
