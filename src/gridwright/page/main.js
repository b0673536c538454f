/** The player behind `gridwright play`. */

import { server } from "./backend/server.js";
import { h } from "./common/dom.js";
import { messageOf, request } from "./common/http.js";
import { applyTheme } from "./common/theme.js";
import { bankBar } from "./online/bank.js";
import { followHistory, fromQuery } from "./online/navigation.js";
import { showNewPuzzle } from "./online/new-puzzle.js";
import { acceptDropsAndPastes, openText, showOpen } from "./online/opening.js";
import { barItem, mount } from "./player/mount.js";
import { Player } from "./player/player.js";
import { loadSettings } from "./player/settings.js";

async function start() {
  const query = new URLSearchParams(location.search);
  let complaint = "";
  const [opened, settings] = await Promise.all([
    fromQuery(query).catch((error) => {
      complaint = messageOf(error);
      return request("GET", "/api/start");
    }),
    request("GET", "/api/settings"),
  ]);

  const player = new Player(server, opened, loadSettings(settings));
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

  if (complaint) player.say("bad", complaint);
  const address = query.get("url");
  if (address) openText(player, address);
}

applyTheme();
start().catch((error) => {
  const notice = h("p", { class: "notice bad", role: "alert" }, messageOf(error));
  document.querySelector("main")?.replaceChildren(h("h1", {}, "No puzzle opened"), notice);
});
