/** The page's address names the open puzzle, so a reload, Back and a bookmark all find it. */

import { messageOf, request } from "../common/http.js";

/** @typedef {import("../backend/backend.js").Opened} Opened */
/** @typedef {import("../player/player.js").Player} Player */

let latest = 0;

/**
 * @param {URLSearchParams} query
 * @returns {Promise<Opened>}
 */
export function fromQuery(query) {
  const { puzzle, collection, number, daily, random } = Object.fromEntries(query);
  if (puzzle) {
    const within = new URLSearchParams(collection ? { collection } : {});
    return request("GET", `/api/puzzles/${encodeURIComponent(puzzle)}?${within}`);
  }
  if (collection && number) return entry(collection, number);
  if (daily) return puzzleOfTheDay(daily);
  if (collection || random) return request("POST", "/api/random", { collection, family: random });
  return request("GET", "/api/start");
}

/** @type {(collection: string, number: string | number) => Promise<Opened>} */
export const entry = (collection, number) =>
  request("GET", `/api/entry?${new URLSearchParams({ collection, number: `${number}` })}`);

/** @type {(family: string) => Promise<Opened>} */
export const puzzleOfTheDay = (family) =>
  request("GET", `/api/daily?${new URLSearchParams({ family })}`);

/**
 * Opens a puzzle, unless a later one was asked for meanwhile. A failure keeps the present game.
 * @param {Player} player
 * @param {Promise<Opened>} opening
 */
export async function go(player, opening) {
  const mine = ++latest;
  try {
    const opened = await opening;
    if (mine === latest) visit(player, opened);
  } catch (error) {
    if (mine === latest) player.say("bad", messageOf(error));
  }
}

/**
 * @param {Player} player
 * @param {Opened} opened
 */
export function visit(player, opened) {
  if (location.search !== queryOf(opened)) history.pushState(null, "", queryOf(opened));
  player.open(opened);
  player.announce(`Opened ${opened.view.title || opened.view.name}.`);
}

/** @param {Player} player */
export function followHistory(player) {
  const { opened } = player.state;
  history.replaceState(null, "", queryOf(opened));
  addEventListener("popstate", () => go(player, fromQuery(new URLSearchParams(location.search))));

  const { resume } = opened;
  if (!resume) return;
  const run = () => go(player, fromQuery(new URLSearchParams({ puzzle: resume.id })));
  const lines = [`You left ${resume.title || "a puzzle"} unfinished.`];
  player.update({ message: { tone: "", lines, offer: { label: "Continue it", run } } });
}

/** @param {Opened} opened */
function queryOf({ id, place }) {
  return `?${new URLSearchParams({ puzzle: id, ...(place && { collection: place.collection }) })}`;
}
