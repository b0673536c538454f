/** Holds the state, plays moves, and keeps the game in step with the back end. It needs no document. */

import { messageOf } from "#page/common/errors.js";
import { recall, remember } from "#page/common/storage.js";
import { Clock } from "#page/game/clock.js";
import { apply, difference, replay } from "#page/game/moves.js";
import { Outbox } from "#page/game/outbox.js";
import { puzzleOf } from "#page/game/puzzle.js";
import { UNJUDGED } from "#page/player/state.js";
import { STRATEGIES } from "#page/player/strategy.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("../backend/backend.js").Opened} Opened */
/** @typedef {import("../game/moves.js").Change} Change */
/** @typedef {import("../game/moves.js").Move} Move */

const SLOW_MS = 500;
const FIRST_PEN_COLOUR = 5;
/** The collection in which the editor opens a draft. */
const TEST_PLAY = "test play";
/** @type {import("./state.js").Message} */
const THINKING = { tone: "", lines: ["Thinking…"] };

export class Player {
  clock = new Clock();
  /** @type {(() => void)[]} */
  #watchers = [];
  /** @type {string[]} */
  #applied = [];
  #questions = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #syncTimer;

  /**
   * @param {import("../backend/backend.js").Backend} backend
   * @param {Opened} opened
   * @param {State["settings"]} settings
   */
  constructor(backend, opened, settings) {
    this.backend = backend;
    this.outbox = new Outbox(backend, opened.game.id, opened.game.moves);
    /** @type {State} */
    this.state = {
      ...this.#begin(opened),
      mode: "digits",
      penColour: FIRST_PEN_COLOUR,
      heldMode: null,
      multiple: false,
      unsaved: false,
      announcement: null,
      settings,
    };
    this.watch(
      ({ opened, history }) => [opened.id, opened.view, history.now],
      () => {
        this.#questions.abort();
        this.#questions = new AbortController();
        if (this.state.message === THINKING) this.update({ message: null });
      },
    );
    this.watch(
      ({ paused }) => [paused],
      ({ opened, paused }) => remember(pauseKey(opened), paused || null),
    );
  }

  /**
   * Calls `react` now, and whenever one of the values that `select` picks is a different one.
   * @param {(state: State) => unknown[]} select
   * @param {(state: State) => unknown} react
   */
  watch(select, react) {
    /** @type {unknown[] | undefined} */
    let seen;
    const watcher = () => {
      const picked = select(this.state);
      if (seen && picked.every((value, n) => value === seen?.[n])) return;
      seen = picked;
      react(this.state);
    };
    this.#watchers.push(watcher);
    watcher();
  }

  /** @param {Partial<State>} changes */
  update(changes) {
    this.state = { ...this.state, ...changes };
    for (const watcher of this.#watchers) watcher();
  }

  /** @param {Opened} opened */
  open(opened) {
    this.sync();
    this.outbox = new Outbox(this.backend, opened.game.id, opened.game.moves);
    this.update(this.#begin(opened));
    this.syncSoon();
  }

  /** @param {import("../game/moves.js").Step | ({ type: "edit" } & Change)} step */
  play(step) {
    const at = Math.floor(this.clock.seconds * 10) / 10;
    const test = this.state.opened.place?.collection === TEST_PLAY;
    const move = { id: uniqueId(), at, ...(test && { test }), ...step };
    this.outbox.add(move);
    this.#applied.push(move.id);
    this.#show(apply(this.state.history, move));
    this.syncSoon();
    return move.id;
  }

  /**
   * Plays the edit that leads to a position, unless there is nothing to change.
   * @param {import("../game/moves.js").Position} position
   * @param {Omit<Change, "set">} [details] `replaces` must name the last edit
   */
  edit(position, details = {}) {
    const { now } = this.state.history;
    const set = difference(((details.replaces && now.previous) || now).position, position);
    if (!Object.keys(set).length && !details.replaces) return null;
    return this.play({ type: "edit", set, ...details });
  }

  /**
   * Logs that help was given, which no undo takes back.
   * @param {import("../game/moves.js").Help["kind"]} kind
   */
  noteHelp(kind) {
    this.play({ type: "help", kind });
  }

  /** @param {string} text for screen readers alone */
  announce(text) {
    this.update({ announcement: { text } });
  }

  /**
   * @param {import("./state.js").Message["tone"]} tone
   * @param {string[]} lines
   */
  say(tone, ...lines) {
    this.update({ message: { tone, lines }, hint: null });
  }

  /**
   * Asks the back end about the board. A move or a new puzzle cancels the question.
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} question
   * @param {(answer: T) => unknown} use
   */
  async ask(question, use) {
    const { signal } = this.#questions;
    const slow = setTimeout(
      () => signal.aborted || this.update({ message: THINKING, hint: null }),
      SLOW_MS,
    );
    try {
      const answer = await question(signal);
      if (!signal.aborted) use(answer);
    } catch (error) {
      if (!signal.aborted) this.say("bad", messageOf(error));
    } finally {
      clearTimeout(slow);
      if (this.state.message === THINKING) this.update({ message: null });
    }
  }

  async sync() {
    const { outbox } = this;
    const seconds = await outbox.exchange(this.clock.seconds).catch(() => null);
    if (outbox !== this.outbox) return;
    if (seconds !== null && seconds > this.clock.seconds) this.clock.seconds = seconds;
    const { moves } = outbox;
    if (moves.some((move, n) => move.id !== this.#applied[n])) this.#show(this.#replay());
    this.update({ unsaved: seconds === null, retired: outbox.retired });
  }

  /** Saving waits until the move is painted. */
  syncSoon() {
    clearTimeout(this.#syncTimer);
    this.#syncTimer = setTimeout(() => this.sync(), 30);
  }

  #replay() {
    const { moves } = this.outbox;
    this.#applied = moves.map((move) => move.id);
    return replay(moves);
  }

  /** @param {State["history"]} history */
  #show(history) {
    const [before, after] = [this.state.history.now.position, history.now.position];
    const same = before.digits === after.digits && before.paths === after.paths;
    const stale = this.state.hint ? { hint: null, message: null } : {};
    this.update({ history, draft: null, ...(same ? stale : UNJUDGED) });
  }

  /** @param {Opened} opened */
  #begin(opened) {
    const puzzle = puzzleOf(opened.view);
    this.clock.seconds = Math.max(opened.game.seconds, this.outbox.moves.at(-1)?.at ?? 0);
    return {
      opened,
      puzzle,
      strategy: STRATEGIES[puzzle.play],
      history: this.#replay(),
      draft: null,
      selection: [],
      cursor: puzzle.cells[0],
      pen: null,
      tool: null,
      lit: [],
      chosenDigit: null,
      paused: Boolean(recall(pauseKey(opened))),
      retired: false,
      ...UNJUDGED,
    };
  }
}

/** @param {Opened} opened */
function pauseKey({ game }) {
  return `paused:${game.id}`;
}

/** crypto.randomUUID is missing on plain http, which is how a phone reaches `play --lan`. */
function uniqueId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("-");
}
