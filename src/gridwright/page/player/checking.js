/** Check, and what happens when the board is right. */

import { nameOf } from "#page/board/geometry.js";
import { formatTime } from "#page/game/clock.js";
import { brokenGroups } from "#page/game/grid.js";
import { outcomeOf } from "#page/game/outcome.js";
import { sound } from "#page/player/sounds.js";

/** @typedef {import("./player.js").Player} Player */

const MOST_SHOWN = 3;

/** What each outcome tells the player, whether it has a time, and whether the library keeps it. */
const OUTCOMES = {
  unaided: { line: "Every rule holds.", timed: true, counts: true },
  helped: { line: "Every rule holds. With help, it sets no best time.", timed: true, counts: true },
  test: {
    line: "Every rule holds. Test play stays out of your record.",
    timed: true,
    counts: false,
  },
  shown: {
    line: "Every rule holds. The solution was shown in this game, so it does not count as a solve.",
    timed: false,
    counts: false,
  },
  given: {
    line: "Every rule holds. The grid came complete, so it does not count as a solve.",
    timed: false,
    counts: false,
  },
};

/**
 * @param {Player} player
 * @param {boolean} [quiet] for a board that was full or solved already
 */
export function check(player, quiet = false) {
  const { puzzle, strategy, opened, history } = player.state;
  const grid = strategy.gridOf(puzzle, history.now.position);
  const left = strategy.countLeft(puzzle, history.now.position);
  return player.ask(
    () => player.backend.check(opened, grid, left === 0),
    ({ ok, violations }) => {
      if (ok) return celebrate(player, quiet);
      if (!violations.length) {
        const what = `${left} ${strategy.noun}${left === 1 ? "" : "s"}`;
        return player.say("", `No rule is broken. ${what} to go.`);
      }
      const lines = violations.slice(0, MOST_SHOWN).map(({ text, cells }) => text + seeAlso(cells));
      if (violations.length > MOST_SHOWN) lines.push(`And ${violations.length - MOST_SHOWN} more.`);
      player.update({
        flagged: violations.flatMap(({ cells }) => cells),
        inBrokenGroup: brokenGroups(puzzle, grid),
        message: { tone: "bad", heading: "Not right yet", lines },
        hint: null,
      });
      if (!quiet) sound(player, "wrong");
    },
  );
}

/**
 * Checks the board whenever it becomes full, and again when a back end that was away returns.
 * @param {Player} player
 */
export function checkWhenFull(player) {
  let shown = "";
  player.watch(
    ({ opened, history: { now }, unsaved }) => [
      opened.game.id,
      now.position.digits,
      now.position.paths,
      unsaved,
    ],
    ({ puzzle, strategy, opened, history, settings, solved, unsaved }) => {
      if (solved !== null && unsaved) return;
      const fresh = shown !== opened.game.id;
      shown = opened.game.id;
      const wanted = settings.autoCheck || (fresh && opened.game.solved) || history.now.revealed;
      if (wanted && !strategy.countLeft(puzzle, history.now.position))
        check(player, fresh || solved !== null);
    },
  );
}

/** @param {string[]} cells */
export function seeAlso(cells) {
  const more = cells.length > 4 ? ` and ${cells.length - 4} more` : "";
  return cells.length ? ` See ${cells.slice(0, 4).map(nameOf).join(", ")}${more}.` : "";
}

/**
 * @param {Player} player
 * @param {boolean} quiet
 */
async function celebrate(player, quiet) {
  const { opened, history } = player.state;
  const { kind, seconds } = outcomeOf(player.outbox.moves);
  const { line, timed, counts } = OUTCOMES[kind];
  const result = timed ? `Solved in ${formatTime(seconds)}` : null;
  const lines = [history.now.revealed ? "This is the solution. Undo takes it back." : line];
  player.update({
    solved: seconds,
    result,
    selection: [],
    hint: null,
    message: { tone: "good", heading: result ?? undefined, lines },
  });
  if (timed && !quiet) sound(player, "solved");
  if (!counts) return;
  try {
    const place = await player.backend.recordSolve?.(opened, seconds, kind === "helped");
    if (place && player.state.opened === opened) player.update({ opened: { ...opened, place } });
  } catch {
    // The back end's return brings another check, which records the solve.
    player.update({ unsaved: true });
  }
}
