/** The player in a stand-alone file. publish/standalone.py inlines this and all that it imports. */

import { offline, storedGame } from "./backend/offline.js";
import { barItem, mount } from "./player/mount.js";
import { Player } from "./player/player.js";
import { loadSettings } from "./player/settings.js";

const { id, view, puzzle, index } = JSON.parse(
  document.getElementById("puzzle")?.textContent ?? "",
);
const opened = { id, view, puzzle, game: { id, ...storedGame(id) } };

mount(new Player(offline, opened, loadSettings()), {
  links: index ? [barItem("library", "All puzzles", index)] : [],
  unsaved: "This browser does not let the page save, so your moves last only while it is open.",
});
