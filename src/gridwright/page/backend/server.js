/** The back end of `gridwright play`. */

import { request } from "../common/http.js";

/** @type {import("./backend.js").Backend} */
export const server = {
  exchange: (game, moves, after, seconds) =>
    request(
      "POST",
      `/api/games/${game}/moves`,
      { moves, after, seconds },
      // Only a small request may outlive its page.
      { keepalive: JSON.stringify(moves).length < 16_000 },
    ),

  check: ({ puzzle }, grid, finished) => request("POST", "/api/check", { puzzle, grid, finished }),

  async recordSolve({ game, place }, seconds) {
    const query = new URLSearchParams(place ? { collection: place.collection } : {});
    return (await request("PUT", `/api/games/${game.id}?${query}`, { seconds, solved: true }))
      .place;
  },

  saveSettings: (changes) => request("PUT", "/api/settings", changes),

  solver: {
    hint: ({ puzzle }, grid, marks) => request("POST", "/api/hint", { puzzle, grid, marks }),
    solution: ({ puzzle }, grid) => request("POST", "/api/solution", { puzzle, grid }),
    soFar: ({ puzzle }, steps) => request("POST", "/api/so-far", { puzzle, steps }),
    combinations: ({ puzzle }, grid, cells) =>
      request("POST", "/api/combinations", { puzzle, grid, cells }),
  },
};
