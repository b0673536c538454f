/** The digit combinations that are left for the selected cage or run. */

import { h } from "#page/common/dom.js";
import { gridOf } from "#page/player/state.js";

/** Moving across the board asks only about where the cursor comes to rest. */
const REST_MS = 120;

/** @param {import("./player.js").Player} player */
export function combinations(player) {
  const element = h("div", { class: "combinations", role: "group", "aria-label": "Combinations" });
  const { solver } = player.backend;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let latest;

  player.watch(
    ({ puzzle, selection, history, settings }) => [
      puzzle,
      selection,
      history.now.position.digits,
      settings,
    ],
    ({ opened, puzzle, selection, settings }) => {
      clearTimeout(latest);
      latest = undefined;
      if (!solver || !settings.combinations || !puzzle.caged.includes(selection[0])) {
        return element.replaceChildren();
      }
      const timer = setTimeout(async () => {
        const grid = gridOf(player.state);
        const cages = await solver.combinations(opened, grid, selection).catch(() => []);
        if (latest === timer)
          element.replaceChildren(...cages.map((cage) => list(cage, Math.max(...puzzle.values))));
      }, REST_MS);
      latest = timer;
    },
  );
  return element;
}

/**
 * @param {import("../backend/backend.js").Cage} cage
 * @param {number} highest
 */
function list({ label, combinations, complete }, highest) {
  const items = combinations.map((digits) => digits.join(highest > 9 ? " " : ""));
  if (!complete) items.push("and more");
  else if (!items.length) items.push("none left");
  return h(
    "div",
    {},
    h("p", { class: "muted" }, label),
    h("ul", {}, ...items.map((text) => h("li", { class: "chip" }, text))),
  );
}
