/** Small boards as the service describes them, and a player with no document to play them. */

import { centreOf, keysOf, nameOf } from "#page/board/geometry.js";
import { pressKey } from "#page/player/keyboard.js";
import { Player } from "#page/player/player.js";
import { DEFAULTS } from "#page/player/settings.js";
import { describer } from "#page/player/speech.js";

export const keyNamed = (name) => `${name.match(/\d+/g).map((n) => n - 1)}`;

const view = (fields) => ({
  play: "cells",
  blocked: [],
  givens: {},
  groups: [],
  nodes: {},
  values: Array.from({ length: fields.digits }, (_, n) => n + 1),
  ...fields,
});

const block = (top, left, rows, columns) =>
  Array.from(
    { length: rows * columns },
    (_, n) => `${top + Math.floor(n / columns)},${left + (n % columns)}`,
  );

/** `size` is a square number, and each corner is the top left of one grid. */
export function sudoku(size, givens = {}, corners = [[0, 0]]) {
  const side = Math.sqrt(size);
  const groups = corners.flatMap(([top, left]) =>
    Array.from({ length: size }, (_, n) => [
      block(top + n, left, 1, size),
      block(top, left + n, size, 1),
      block(top + side * Math.floor(n / side), left + side * (n % side), side, side),
    ]).flat(),
  );
  const [rows, columns] = [0, 1].map((n) => size + Math.max(...corners.map((corner) => corner[n])));
  const open = new Set(groups.flat());
  const blocked = keysOf({ rows, columns }).filter((key) => !open.has(key));
  return view({ rows, columns, digits: size, givens, groups, blocked });
}

export const cornersOf = (text) => text.split(" ").map((corner) => corner.split(",").map(Number));
export const SAMURAI = sudoku(9, {}, cornersOf("0,0 0,12 6,6 12,0 12,12"));

export const KAKURO = view({
  rows: 3,
  columns: 3,
  digits: 9,
  blocked: ["0,0", "0,1", "0,2", "1,0", "2,0"],
  groups: [block(1, 1, 1, 2), block(2, 1, 1, 2), block(1, 1, 2, 1), block(1, 2, 2, 1)],
});

export function lyne(text) {
  const lines = text.split("/");
  const size = { rows: lines.length, columns: lines[0].length };
  const nodeOf = (letter) =>
    /\d/.test(letter)
      ? { colour: 0, passes: Number(letter) }
      : { colour: Number.parseInt(letter, 36) - 9, end: letter < "a", passes: 1 };
  const places = keysOf(size).map((key, n) => [key, lines.join("")[n]]);
  return view({
    ...size,
    play: "paths",
    digits: 2,
    blocked: places.filter(([, letter]) => letter === "0").map(([key]) => key),
    nodes: Object.fromEntries(
      places.filter(([, l]) => l !== "0").map(([key, l]) => [key, nodeOf(l)]),
    ),
  });
}

/** Keeps each game's moves as the library does: once each, in the order in which they came. */
export function memoryBackend() {
  const games = {};
  return {
    games,
    async exchange(game, moves, after, seconds = 0) {
      games[game] ??= [];
      games[game].push(...moves.filter((move) => !games[game].some(({ id }) => id === move.id)));
      return { moves: games[game].slice(after), seconds };
    },
  };
}

/** A key as in "Control+Shift+z". */
function eventOf(combination) {
  const [key, ...held] = combination.split("+").reverse();
  const code = /^\d$/.test(key)
    ? `Digit${key}`
    : /^[a-z]$/.test(key)
      ? `Key${key.toUpperCase()}`
      : key;
  const [ctrlKey, shiftKey, altKey] = ["Control", "Shift", "Alt"].map((name) =>
    held.includes(name),
  );
  return { key: key === "Space" ? " " : key, code, ctrlKey, shiftKey, altKey };
}

/** Cells are named as the page names them: r1c1 is the first. */
export class Game {
  constructor(view, settings = {}, backend = memoryBackend(), moves = []) {
    const opened = { id: "puzzle", view, game: { id: "game", moves, seconds: 0 } };
    this.player = new Player(backend, opened, { ...DEFAULTS, sounds: false, ...settings });
  }

  /** Each key is a name, or the fields of an event. */
  press(...keys) {
    for (const key of keys) {
      const event = typeof key === "string" ? eventOf(key) : key;
      pressKey(this.player, { getModifierState: () => event.numLock, ...event });
    }
  }

  drag(names, event = { button: 0 }) {
    const [first, ...rest] = names.split(" ").map(keyNamed);
    const stroke = this.player.state.strategy.beginStroke(this.player, first, event);
    for (const key of rest) stroke.move(centreOf(key));
    stroke.end();
  }

  enter(names, ...keys) {
    this.drag(names);
    this.press(...keys);
  }

  /** What a screen reader is told of a cell, after its name. */
  says(name) {
    return describer(this.player.state)(keyNamed(name)).slice(name.length + 2);
  }

  get selected() {
    return this.player.state.selection.map(nameOf).join(" ");
  }

  async reloaded() {
    await this.player.sync();
    const { backend, state } = this.player;
    return new Game(state.opened.view, state.settings, backend, backend.games.game);
  }
}
