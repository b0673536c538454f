/** Help that needs a solver: hints, "is it right so far?" and the solution. */

import { difference, EMPTY, linksTo, patched } from "#page/game/moves.js";
import { seeAlso } from "#page/player/checking.js";
import { gridOf } from "#page/player/state.js";
import { isFullyChecked, solverCaveat } from "#page/player/unchecked.js";

/** @typedef {import("./player.js").Player} Player */
/** @typedef {import("../backend/backend.js").Hint} Hint */

export const LAST_STAGE = 3;

/**
 * What a hint draws on the board: its step, one stage of it, or nothing yet.
 * @param {import("./state.js").State["hint"]} hint
 */
export const drawnPart = (hint) =>
  hint?.stage === LAST_STAGE ? (hint.stages[hint.at ?? -1] ?? hint) : null;

/**
 * Gives the next stage of a hint: where to look, which technique, the step, and then applies it.
 * @param {Player} player
 */
export function advanceHint(player) {
  const { hint, opened, history } = player.state;
  const { solver } = player.backend;
  if (!solver) return;
  if (hint?.stage === LAST_STAGE) return applyHint(player, hint);
  if (hint) return showHint(player, hint, hint.kind === "mistake" ? LAST_STAGE : hint.stage + 1);
  const { position } = history.now;
  player.ask(
    (signal) => solver.hint(opened, gridOf(player.state), position.centre, signal),
    (found) => {
      if (found.kind !== "step" && found.kind !== "mistake")
        return player.say("", found.text || found.where, ...solverCaveat(player.state.puzzle));
      player.noteHelp("hint");
      showHint(player, found, 1);
    },
  );
}

/**
 * @param {Player} player
 * @param {Hint} hint
 * @param {number} stage
 * @param {number} at which stage of a long step to draw, or -1 for the whole
 */
export function showHint(player, hint, stage, at = -1) {
  const mistake = hint.kind === "mistake";
  const technique = mistake
    ? "A mistake"
    : (hint.technique ?? "").replace(/^./, (c) => c.toUpperCase());
  const [heading, line, label] = [
    [mistake ? technique : "Where to look", hint.where, mistake ? "Show it" : "Which technique?"],
    [technique, hint.summary, "Show the step"],
    [technique, hint.text, "Apply"],
  ][stage - 1];
  const offer = { label, run: () => advanceHint(player) };
  const show = (/** @type {number} */ to) => showHint(player, hint, stage, to);
  const isLong = stage === LAST_STAGE && hint.stages.length > 0;
  player.update({
    hint: { ...hint, stage, at },
    message: {
      tone: "warn",
      heading,
      lines: [line, ...(stage === 1 ? solverCaveat(player.state.puzzle) : [])],
      offer,
      ...(isLong && { stages: { items: hint.stages, at, show } }),
    },
    selection: [],
  });
}

/**
 * @param {Player} player
 * @param {Hint} hint
 */
function applyHint(player, hint) {
  const { puzzle, strategy, history, settings } = player.state;
  player.update({ hint: null, message: null });
  player.edit(strategy.followHint(puzzle, history.now, hint, settings.cleanMarks));
  player.announce("Applied.");
}

/** @param {Player} player */
export function checkSoFar(player) {
  const { opened, puzzle, strategy, history } = player.state;
  const { solver } = player.backend;
  if (!solver) return;
  const links = linksTo(history.now);
  const grids = links.map((link) => ({ ...EMPTY, digits: strategy.gridOf(puzzle, link.position) }));
  const steps = grids.slice(1).map((grid, n) => difference(grids[n], grid).digits ?? {});
  player.ask(
    (signal) => solver.soFar(opened, steps, signal),
    ({ sound }) => {
      player.noteHelp("so-far");
      const since = links.slice(sound + 1).flatMap((link) => link.edit?.id ?? []);
      const caveat = solverCaveat(puzzle);
      if (!since.length) {
        const tone = isFullyChecked(puzzle) || puzzle.rules_read.has_answer ? "good" : "warn";
        return player.say(tone, "Right so far: a solution continues from here.", ...caveat);
      }
      const rewind = () => {
        player.play({ type: "undo", of: since });
        const cells = Object.keys(steps[sound]).filter(puzzle.isOpen);
        player.say("", `This is the position before the first mistake.${seeAlso(cells)}`);
      };
      const when = since.length === 1 ? "with the last move" : `${since.length} moves ago`;
      player.update({
        hint: null,
        message: {
          tone: "bad",
          heading: "Not right",
          lines: [`No solution continues from here. It went wrong ${when}.`, ...caveat],
          offer: { label: "Rewind to the first mistake", run: rewind },
        },
      });
    },
  );
}

/** @param {Player} player */
export function showSolution(player) {
  const { opened, history } = player.state;
  const { solver } = player.backend;
  const { position } = history.now;
  if (!solver) return;
  player.ask(
    (signal) => solver.solution(opened, gridOf(player.state), signal),
    (patch) =>
      player.edit(patched({ ...position, digits: {}, paths: {} }, patch), { cause: "reveal" }),
  );
}
