/** What a verdict must add when some of the puzzle's rules are not enforced. */

/** @import { Puzzle } from "#page/game/puzzle.js" */

const MOST_QUOTED = 2;
const LONGEST_QUOTE = 90;

/** @param {Puzzle} puzzle */
export const isFullyChecked = ({ rules_read }) => !rules_read?.unchecked.length;

/**
 * One line that names the rules, or none.
 * @param {Puzzle} puzzle
 */
export function notChecked(puzzle) {
  if (isFullyChecked(puzzle)) return [];
  const { unchecked } = puzzle.rules_read;
  const quotes = unchecked.slice(0, MOST_QUOTED).map((words) => `“${shortened(words)}”`);
  const more = unchecked.length - quotes.length;
  return [`Not checked: ${quotes.join(" ")}${more ? ` and ${more} more.` : ""}`];
}

/**
 * The lines to add to what the solver says.
 * @param {Puzzle} puzzle
 */
export function solverCaveat(puzzle) {
  if (isFullyChecked(puzzle)) return [];
  const basis = puzzle.rules_read.has_answer
    ? "This goes by the setter's stored answer and the rules that are enforced."
    : "This goes only by the rules that are enforced, so the setter's answer may differ.";
  return [basis, ...notChecked(puzzle)];
}

/** @param {string} words */
function shortened(words) {
  if (words.length <= LONGEST_QUOTE) return words;
  return `${words.slice(0, LONGEST_QUOTE).replace(/\s+\S*$/, "")}…`;
}
