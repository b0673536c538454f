/** The digits that a draft's cells take. */

import { digitAt, digitsOf, withDigits } from "#page/editor/model/draft.js";

/** @import { Draft } from "#page/editor/model/types.js" */

const HIGHEST_DIGIT = 25;

/** @param {Draft} draft */
export function digitsText(draft) {
  const digits = digitsOf(draft);
  const [low, high] = [digits[0], digits[digits.length - 1]];
  return high - low < digits.length ? `${low}-${high}` : digits.join(" ");
}

/**
 * The draft with the digits that were typed, as "0-8" or "1 2 4 8", or what is wrong with them.
 * @param {Draft} draft
 * @param {string} text
 * @returns {Draft | string}
 */
export function withDigitSet(draft, text) {
  const parts = text
    .replace(/\s*(?:-|–|to|\.\.)\s*/gi, "-")
    .split(/[\s,;]+/)
    .filter(Boolean);
  if (!parts.length || !parts.every((part) => /^\d+(-\d+)?$/.test(part))) {
    return "Write the digits as 0-8, or as 1 2 4 8.";
  }
  const spans = parts.map((part) => part.split("-").map(Number));
  if (spans.flat().some((n) => n > HIGHEST_DIGIT)) return `Digits lie from 0 to ${HIGHEST_DIGIT}.`;
  const digits = Array.from({ length: HIGHEST_DIGIT + 1 }, (_, n) => n).filter((n) =>
    spans.some((span) => Math.min(...span) <= n && n <= Math.max(...span)),
  );
  // Overlapping grids take their size from the number of digits.
  const hasGrids = draft.rules.some(({ name }) => name === "grid");
  const needed = Math.min(draft.board.rows, digitsOf(draft).length);
  if (digits.length < needed || (hasGrids && digits.length > needed)) {
    return `This board needs ${needed} digits, and those are ${digits.length}.`;
  }
  const isUsual = digits.every((digit, n) => digit === n + 1);
  let next = { ...draft, board: { ...draft.board, digits: isUsual ? digits.length : digits } };
  for (const layer of /** @type {const} */ (["givens", "answer"])) {
    next = withDigits(next, layer, (cell) => digitAt(draft, layer, cell));
  }
  return next;
}
