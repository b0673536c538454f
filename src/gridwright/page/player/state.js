/** Everything that the page shows, as one plain object. */

/** @typedef {import("../board/geometry.js").Key} Key */
/** @typedef {import("../game/digits.js").Mode} Mode */

/**
 * @typedef {object} Message
 * @property {"" | "good" | "bad" | "warn"} tone
 * @property {string} [heading]
 * @property {string[]} lines
 * @property {import("./stage-list.js").Stages} [stages]
 * @property {{ label: string, run: () => unknown }} [offer]
 */

/**
 * @typedef {object} State
 * @property {import("../backend/backend.js").Opened} opened
 * @property {import("../game/puzzle.js").Puzzle} puzzle
 * @property {import("./strategy.js").Strategy} strategy
 * @property {import("../game/moves.js").History} history
 * @property {import("../game/moves.js").Position | null} draft the position during a drag
 * @property {Key[]} selection
 * @property {Key} cursor
 * @property {number | null} pen the LYNE colour that is being drawn
 * @property {number | null} chosenDigit in digit-first entry, or the pad's ERASER
 * @property {Key[]} lit the clues of the sentence that is pointed at
 * @property {Key[]} flagged cells that a check found wrong
 * @property {Key[]} inBrokenGroup the cells of the groups that hold a digit twice
 * @property {{ stage: number, at?: number } & import("../backend/backend.js").Hint | null} hint
 * @property {Message | null} message
 * @property {{ text: string } | null} announcement for screen readers alone
 * @property {number | null} solved the seconds that it took
 * @property {string | null} result the solve in words, if it has a time
 * @property {boolean} retired whether a reset or a restore has set this game aside
 * @property {boolean} paused
 * @property {Mode} mode
 * @property {"pen" | "letters" | null} tool while there is one, it has the pad in the mode's place
 * @property {number} penColour
 * @property {Mode | null} heldMode the mode of the modifier key that is down
 * @property {boolean} multiple whether a tap adds to the selection
 * @property {boolean} unsaved whether the back end has refused or missed moves
 * @property {import("./settings.js").Settings} settings
 */

/** What is reset when the digits or paths change. */
export const UNJUDGED = {
  flagged: [],
  inBrokenGroup: [],
  hint: null,
  message: null,
  solved: null,
  result: null,
};

/** @param {State} state */
export const positionOf = (state) => state.draft ?? state.history.now.position;

/** @param {State} state */
export const gridOf = (state) => state.strategy.gridOf(state.puzzle, positionOf(state));

/** @param {State} state */
export const modeOf = (state) => state.heldMode ?? state.mode;
