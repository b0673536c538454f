/** The player in a stand-alone file. publish/standalone.py inlines the modules that it may import. */

import { offline, storedGame } from "#page/backend/offline.js";
import { barItem } from "#page/common/top-bar.js";
import { mount } from "#page/player/mount.js";
import { Player } from "#page/player/player.js";
import { loadSettings } from "#page/player/settings.js";

const { id, view, puzzle, index } = JSON.parse(
  document.getElementById("puzzle")?.textContent ?? "",
);
const opened = { id, view, puzzle, game: { id, ...storedGame(id) } };

mount(new Player(offline, opened, loadSettings()), {
  links: index ? [barItem("library", "All puzzles", index)] : [],
  unsaved: "This browser does not let the page save, so your moves last only while it is open.",
});
