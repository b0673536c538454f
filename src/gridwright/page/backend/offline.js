/** The back end of a stand-alone file: the lowered model judges, and localStorage saves. */

import { judge } from "#page/backend/evaluator.js";
import { judgeInFog } from "#page/backend/fogged-judge.js";
import { recall, remember } from "#page/common/storage.js";

/** @typedef {import("../game/moves.js").Move} Move */

/**
 * @param {string} game
 * @returns {{ moves: Move[], seconds: number, solved: boolean }}
 */
export const storedGame = (game) =>
  recall(`game:${game}`) ?? { moves: [], seconds: 0, solved: false };

/**
 * @param {string} game
 * @param {object} changes
 */
function store(game, changes) {
  if (!remember(`game:${game}`, { ...storedGame(game), ...changes })) {
    throw new Error("This browser does not let the page save.");
  }
}

/** @type {import("./backend.js").Backend} */
export const offline = {
  async exchange(game, moves, after, seconds = 0) {
    const stored = storedGame(game);
    const known = new Set(stored.moves.map((move) => move.id));
    const log = [...stored.moves, ...moves.filter((move) => !known.has(move.id))];
    const longest = Math.max(seconds, stored.seconds);
    // A tab that only looks must not write over one that plays.
    if (log.length > known.size || longest > stored.seconds) {
      store(game, { moves: log, seconds: longest });
    }
    return { moves: log.slice(after), seconds: longest };
  },

  check: async (opened, grid, finished, reveal) =>
    judgeInFog(opened, grid, (model) => (reveal ? judge : judgeDiscreetly)(model, grid, finished)),
};

/**
 * The stored answer judges only a full grid, and names no cell.
 * @type {typeof judge}
 */
function judgeDiscreetly(model, grid, finished) {
  const byRules = judge({ ...model, answer: {} }, grid, finished);
  if (!byRules.ok) return byRules;
  const { ok, violations } = judge(model, grid, finished);
  return { ok, violations: violations.map(({ text }) => ({ text, cells: [] })) };
}
