/** The player's record: totals on the page, and times by family in a dialog. */

import { showDialog } from "#page/common/dialog.js";
import { h } from "#page/common/dom.js";
import { clock, count, FAMILY_TITLES } from "#page/library/words.js";

/** @import { Statistics } from "#page/backend/messages.js" */

/** @param {Statistics} statistics */
export function totals({ solved, started, seconds, streak, removed, repeated }) {
  const notes = [
    repeated && `${count(repeated)} listed more than once`,
    removed && `${count(removed)} since removed`,
  ].filter(Boolean);
  return [
    ["Solved", count(solved), notes.join(", ")],
    ["In progress", count(started)],
    ["Time played", clock(seconds)],
    ["Days in a row", count(streak)],
  ].map(([name, value, note]) =>
    h(
      "div",
      {},
      h("dt", { class: "muted" }, name),
      h("dd", {}, value),
      note ? h("small", { class: "muted" }, note) : null,
    ),
  );
}

/** @param {Statistics} statistics */
export function showTimes({ families }) {
  const headings = ["Family", "Solved", "Best", "Median"];
  const rows = [...FAMILY_TITLES.keys()]
    .flatMap((name) => families.filter(({ family }) => family === name))
    .map(({ family, puzzles, solved, best, median }) => {
      const cells = [`${count(solved)} of ${count(puzzles)}`, clock(best), clock(median)];
      const name = h("th", { scope: "row" }, FAMILY_TITLES.get(family));
      return h("tr", {}, name, ...cells.map((cell) => h("td", {}, cell)));
    });
  const head = h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)));
  const table = h("table", { class: "times" }, h("thead", {}, head), h("tbody", {}, ...rows));
  showDialog(
    "Times by family",
    table,
    h("p", { class: "muted" }, "Times are of solves without help."),
  );
}
