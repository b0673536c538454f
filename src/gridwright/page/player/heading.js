/** What stands above and below the board: title and timer, description and rules. */

import { h, setChildren } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";
import { formatTime } from "#page/game/clock.js";

/** @typedef {import("./player.js").Player} Player */

/** Only web addresses become links. Punctuation after one belongs to the sentence. */
const ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)'\]])/;

/**
 * @param {Player} player
 * @param {HTMLElement[]} extras
 */
export function heading(player, extras) {
  const title = h("h1");
  const byline = h("span", { class: "muted" });
  player.watch(
    ({ puzzle, result }) => [puzzle, result],
    ({ puzzle, result: time }) => {
      const name = puzzle.title || puzzle.name;
      setChildren(
        title,
        name,
        time && " ",
        time && h("span", { class: "time" }, icon("check"), time),
      );
      document.title = [time, name, "Gridwright"].filter(Boolean).join(" · ");
      byline.textContent = `by ${puzzle.author}`;
      byline.hidden = !puzzle.author;
    },
  );
  return h(
    "div",
    { class: "heading" },
    title,
    timer(player),
    h("div", { class: "facts" }, byline, ...extras),
  );
}

/** @param {Player} player */
function timer(player) {
  const time = h("span", { role: "timer" });
  const pause = h("button", {
    class: "quiet",
    onclick: () => player.update({ paused: !player.state.paused }),
  });
  const tick = () => {
    const text = formatTime(player.state.solved ?? player.clock.seconds);
    if (time.textContent !== text) time.textContent = text;
  };
  setInterval(tick, 250);
  player.watch(
    ({ puzzle, paused, solved, settings }) => [puzzle, paused, solved, settings],
    ({ paused, settings }) => {
      tick();
      time.hidden = !settings.timer;
      pause.ariaLabel = pause.title = paused ? "Play on" : "Pause";
      pause.replaceChildren(icon(paused ? "play" : "pause"));
    },
  );
  return h("div", { class: "timer" }, time, pause);
}

/**
 * @param {Player} player
 * @param {(warning: string) => HTMLElement | null} [offerFor]
 */
export function about(player, offerFor) {
  const element = h("section", { class: "about", "aria-label": "About the puzzle" });
  player.watch(
    ({ puzzle }) => [puzzle],
    ({ puzzle: { description, warnings, rules } }) =>
      setChildren(
        element,
        description ? h("p", { class: "description" }, ...linked(description)) : null,
        ...warnings.map((warning) =>
          h("p", { class: "notice warn" }, warning, " ", offerFor?.(warning)),
        ),
        h(
          "details",
          { open: !description },
          h("summary", {}, "Rules"),
          h("p", {}, rules.join(" ")),
        ),
      ),
  );
  return element;
}

/** @param {string} text */
function linked(text) {
  return text
    .split(ADDRESS)
    .map((part, n) =>
      n % 2 ? h("a", { href: part, target: "_blank", rel: "noopener noreferrer" }, part) : part,
    );
}
