/** The player, with all that the service adds to it. */

import { online } from "../backend/online.js";
import { barItem, mount } from "../player/mount.js";
import { Player } from "../player/player.js";
import { loadSettings } from "../player/settings.js";
import { bankBar } from "./bank.js";
import { followHistory } from "./navigation.js";
import { showNewPuzzle } from "./new-puzzle.js";
import { acceptDropsAndPastes, openText, showOpen } from "./opening.js";

/**
 * @param {import("../backend/backend.js").Opened} opened
 * @param {object} settings
 */
export function show(opened, settings) {
  const address = new URLSearchParams(location.search).get("url");
  const player = new Player(online, opened, loadSettings(settings));
  const edit = barItem("edit", "Edit", "/editor");
  player.watch(
    (state) => [state.opened.id],
    (state) => edit.setAttribute("href", `/editor?puzzle=${state.opened.id}`),
  );
  mount(player, {
    links: [
      barItem("plus", "New puzzle", () => showNewPuzzle(player)),
      barItem("open", "Open", () => showOpen(player)),
      barItem("library", "Library", "/library"),
      edit,
    ],
    facts: [bankBar(player)],
    unsaved: "The library is out of reach. Your moves wait in this browser until it is back.",
  });
  followHistory(player);
  acceptDropsAndPastes(player);
  if (address) openText(player, address);
  return player;
}
