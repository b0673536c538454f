/** The review of a solve: progress against time, and the step that would have ended each wait. */

import { call } from "#page/backend/client.js";
import { showDialog } from "#page/common/dialog.js";
import { h, parseSvg, s, setChildren } from "#page/common/dom.js";
import { formatTime } from "#page/game/clock.js";
import { gridChanges } from "#page/learn/grid-changes.js";
import { lessonAddress, titleOf } from "#page/learn/names.js";

/** @import { LongWait, Review } from "#page/backend/messages.js" */

const MOST_WRONG_NAMED = 4;

/** @param {import("../player/player.js").Player} player */
export function showReview(player) {
  const { opened, puzzle, strategy } = player.state;
  const steps = gridChanges(player.outbox.moves, (position) => strategy.gridOf(puzzle, position));
  player.ask(
    (signal) => call("reviewSolve", { puzzle: opened.puzzle, steps }, { signal }),
    (review) => showDialog("Review", ...reviewView(review)).classList.add("wide", "review"),
  );
}

/** @param {Review} review */
function reviewView(review) {
  const { waits, progress, mistakes } = review;
  const total = Math.max(progress.at(-1)?.[0] ?? 0, 1);
  const waited = waits.reduce((sum, wait) => sum + lengthOf(wait), 0);
  const wrong = `${mistakes || "No"} wrong ${mistakes === 1 ? "entry" : "entries"}.`;
  const longest = waits.length === 1 ? "One wait" : `The ${waits.length} longest waits`;
  const pace = waits.length
    ? `${longest} took ${formatTime(waited)} of your ${formatTime(total)}.`
    : "You were never held up for long.";
  const [chart, bands] = chartOf(review, total);
  const detail = h("div", { class: "wait-detail", role: "status" });
  const picture = h("div", { class: "wait-picture" });
  const buttons = waits.map((wait, n) =>
    h(
      "button",
      { onclick: () => choose(n) },
      h("span", { class: "muted" }, `at ${formatTime(wait.start)}`),
      h("span", {}, wait.technique ? titleOf(wait.technique) : "A free choice"),
      h("strong", {}, formatTime(lengthOf(wait))),
    ),
  );

  /** @param {number} chosen */
  function choose(chosen) {
    for (const [n, button] of buttons.entries()) {
      button.ariaPressed = `${n === chosen}`;
      bands[n].classList.toggle("chosen", n === chosen);
    }
    const board = parseSvg(waits[chosen].svg);
    board.setAttribute("role", "img");
    board.setAttribute("aria-label", "Your entries at the time, with the step drawn in");
    setChildren(picture, board);
    setChildren(detail, ...wordsOf(waits[chosen]));
  }

  for (const [n, band] of bands.entries()) band.addEventListener("click", () => choose(n));
  const summary = [h("p", {}, `${pace} ${wrong}`), chart];
  if (!waits.length) return summary;
  choose(waits.map(lengthOf).indexOf(Math.max(...waits.map(lengthOf))));
  const list = h("div", { class: "waits", role: "group", "aria-label": "Waits" }, ...buttons);
  return [
    ...summary,
    h("div", { class: "side-by-side" }, h("div", { class: "stack" }, list, detail), picture),
  ];
}

/** @param {LongWait} wait */
const lengthOf = ({ start, end }) => end - start;

/** @param {LongWait} wait */
function wordsOf({ technique, text, wrong }) {
  const more =
    wrong.length > MOST_WRONG_NAMED ? ` and ${wrong.length - MOST_WRONG_NAMED} more` : "";
  const slips = `Meanwhile you had a wrong entry in ${wrong.slice(0, MOST_WRONG_NAMED).join(", ")}${more}, marked in red.`;
  return [
    technique && h("p", { class: "muted" }, "The hardest step on the easiest way to a new entry:"),
    h("p", {}, text || "No technique decides anything here."),
    wrong.length > 0 && h("p", { class: "notice warn" }, slips),
    technique &&
      h("a", { href: lessonAddress(technique), target: "_blank" }, `Lesson: ${technique}`),
  ];
}

/**
 * @param {Review} review
 * @param {number} total seconds
 * @returns {[HTMLElement, SVGElement[]]} the chart, and the band of each wait
 */
function chartOf({ progress, waits }, total) {
  const most = Math.max(1, ...progress.map(([, count]) => count));
  const line = progress.map(([at, count]) => `H${at}V${most - count}`).join("");
  const bands = waits.map((wait) =>
    s("rect", { x: wait.start, width: lengthOf(wait), height: most, class: "band" }),
  );
  const label = `Right entries against time, rising to ${most} in ${formatTime(total)}`;
  const chart = s(
    "svg",
    {
      viewBox: `0 0 ${total} ${most}`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": label,
    },
    ...bands,
    s("path", { class: "area", d: `M0,${most}${line}V${most}z` }),
    s("path", { class: "line", d: `M0,${most}${line}` }),
  );
  const axis = ["0:00", "right entries against time", formatTime(total)];
  const caption = h("figcaption", { class: "muted" }, ...axis.map((text) => h("span", {}, text)));
  return [h("figure", { class: "pace" }, chart, caption), bands];
}
