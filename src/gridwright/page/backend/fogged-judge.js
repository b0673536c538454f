/** Judges a grid with no Python, and without naming what the fog hides. */

import { hiddenCells, isInSight } from "#page/game/fog.js";

/**
 * @param {import("./backend.js").Opened} opened
 * @param {import("../game/grid.js").Grid} grid
 * @param {(model: import("./evaluator.js").Model) => import("./backend.js").Verdict} judgeBy
 */
export function judgeInFog({ puzzle, view }, grid, judgeBy) {
  const model = /** @type {import("./evaluator.js").Model} */ (puzzle);
  const [{ fog, givens }, hidden] = [view, hiddenCells(view, grid)];
  if (!fog || !hidden.size) return judgeBy(model);
  const unseen = new Set(fog.clues.filter((c) => !isInSight(c, hidden)).map(({ rule }) => rule));
  const constraints = model.constraints.filter(
    ({ rule, variables }) =>
      !unseen.has(rule) &&
      !(fog.negatives.includes(rule) && variables.every((v) => hidden.has(model.places[v]))),
  );
  const verdict = judgeBy({ ...model, constraints, answer: {} });
  if (!verdict.ok) return verdict;
  const whole = judgeBy(model);
  const keepsGivens = Object.keys(givens).every((key) => grid[key] === givens[key]);
  if (whole.ok && keepsGivens) return whole;
  return { ok: false, violations: [{ text: fog.wrong, cells: [] }] };
}
