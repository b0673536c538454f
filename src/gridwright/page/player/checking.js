/** Check, and what happens when the board is right. */

import { nameOf } from "#page/board/geometry.js";
import { formatTime } from "#page/game/clock.js";
import { brokenGroups } from "#page/game/grid.js";
import { outcomeOf } from "#page/game/outcome.js";
import { sound } from "#page/player/sounds.js";
import { isFullyChecked, notChecked, solverCaveat } from "#page/player/unchecked.js";

/** @typedef {import("./player.js").Player} Player */

const MOST_SHOWN = 3;

/** What each outcome tells the player, whether it has a time, and whether the library keeps it. */
const OUTCOMES = {
  unaided: { line: "", timed: true, counts: true },
  helped: { line: "With help, it sets no best time.", timed: true, counts: true },
  test: { line: "Test play stays out of your record.", timed: true, counts: false },
  shown: {
    line: "The solution was shown in this game, so it does not count as a solve.",
    timed: false,
    counts: false,
  },
  given: {
    line: "The grid came complete, so it does not count as a solve.",
    timed: false,
    counts: false,
  },
};

/**
 * @param {Player} player
 * @param {boolean} [quiet] for a board that was full or solved already
 * @param {boolean} [reveal] whether to show where the grid differs from a stored answer
 */
export function check(player, quiet = false, reveal = false) {
  const { puzzle, strategy, opened, history } = player.state;
  const grid = strategy.gridOf(puzzle, history.now.position);
  const left = strategy.countLeft(puzzle, history.now.position);
  return player.ask(
    () => player.backend.check(opened, grid, left === 0, reveal),
    ({ ok, violations }) => {
      const isKnown = isFullyChecked(puzzle) || puzzle.rules_read.has_answer;
      if (ok) return isKnown ? celebrate(player, quiet) : leaveUnconfirmed(player);
      if (!violations.length) {
        const what = `${left} ${strategy.noun}${left === 1 ? "" : "s"}`;
        const rule = isFullyChecked(puzzle) ? "rule" : "enforced rule";
        return player.say("", `No ${rule} is broken. ${what} to go.`, ...notChecked(puzzle));
      }
      if (reveal) player.noteHelp("hint");
      const isWithheld = !reveal && !isFullyChecked(puzzle) && !violations[0].cells.length;
      const offer = { label: "Show where", run: () => check(player, true, true) };
      const lines = violations.slice(0, MOST_SHOWN).map(({ text, cells }) => text + seeAlso(cells));
      if (violations.length > MOST_SHOWN) lines.push(`And ${violations.length - MOST_SHOWN} more.`);
      player.update({
        flagged: violations.flatMap(({ cells }) => cells),
        inBrokenGroup: brokenGroups(puzzle, grid),
        message: {
          tone: "bad",
          heading: "Not right yet",
          lines: [...lines, ...notChecked(puzzle)],
          ...(isWithheld && { offer }),
        },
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
      opened.view,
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
 * A full grid that nothing can confirm is no solve.
 * @param {Player} player
 */
function leaveUnconfirmed(player) {
  const { puzzle, history } = player.state;
  const [heading, line] = history.now.revealed
    ? [
        "One grid that fits",
        "It keeps the enforced rules, and may not be the setter's. Undo takes it back.",
      ]
    : [
        "Full, but not confirmed",
        "No enforced rule is broken. No whole answer is stored, so it does not count as a solve.",
      ];
  const lines = [line, ...notChecked(puzzle)];
  player.update({ hint: null, message: { tone: "warn", heading, lines } });
}

/**
 * How the page knows that the grid is right.
 * @param {import("./state.js").State} state
 */
function grounds({ puzzle, opened }) {
  if (!isFullyChecked(puzzle))
    return "It matches the setter's stored answer, which is how we know.";
  return opened.chosen ? "Every rule holds, as you read them." : "Every rule holds.";
}

/**
 * @param {Player} player
 * @param {boolean} quiet
 */
async function celebrate(player, quiet) {
  const { puzzle, opened, history } = player.state;
  const { kind, seconds } = outcomeOf(player.outbox.moves);
  const { line, timed, counts } = OUTCOMES[kind];
  const result = timed ? `Solved in ${formatTime(seconds)}` : null;
  const lines = history.now.revealed
    ? ["This is the solution. Undo takes it back.", ...solverCaveat(puzzle)]
    : [`${grounds(player.state)} ${line}`.trim(), ...notChecked(puzzle)];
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
