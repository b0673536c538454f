/** The player's back end when the service is there. */

import { call } from "#page/backend/client.js";

/** @type {import("./backend.js").Backend} */
export const online = {
  exchange: (game, moves, after, seconds) =>
    call("appendMoves", { game, moves, after, seconds }, { outlivesPage: true }),

  check: ({ puzzle }, grid, finished, reveal) => call("check", { puzzle, grid, finished, reveal }),

  async recordSolve({ game, place }, seconds, helped) {
    const solve = { game: game.id, collection: place?.collection, seconds, solved: true, helped };
    return (await call("recordGame", solve)).place;
  },

  games: {
    retired: (game) => call("listRetiredGames", { game }),
    reset: (game) => call("resetPuzzle", { game }),
    resume: (game) => call("resumeGame", { game }),
    openLive: ({ id, place }) =>
      call("openIdentity", { identity: id, collection: place?.collection }),
  },

  saveSettings: (changes) => call("changeSettings", { changes }),

  solver: {
    hint: ({ puzzle }, grid, marks, signal) => call("hint", { puzzle, grid, marks }, { signal }),
    solution: ({ puzzle }, grid, signal) => call("solution", { puzzle, grid }, { signal }),
    soFar: ({ puzzle }, steps, signal) => call("soFar", { puzzle, steps }, { signal }),
    combinations: ({ puzzle }, grid, cells, signal) =>
      call("combinations", { puzzle, grid, cells }, { signal }),
  },
};
