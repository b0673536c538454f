/** The player's record: totals on the page, and times by family in a dialog. */

import { showDialog } from "../common/dialog.js";
import { h } from "../common/dom.js";
import { clock, count, FAMILIES } from "./words.js";

/** @typedef {{ family: string, puzzles: number, solved: number, best: number | null, median: number | null }} FamilyRecord */
/** @typedef {{ solved: number, started: number, seconds: number, streak: number, families: FamilyRecord[] }} Statistics */

/** @param {Statistics} statistics */
export function totals({ solved, started, seconds, streak }) {
  return [
    ["Solved", count(solved)],
    ["In progress", count(started)],
    ["Time played", clock(seconds)],
    ["Days in a row", count(streak)],
  ].map(([name, value]) => h("div", {}, h("dt", { class: "muted" }, name), h("dd", {}, value)));
}

/** @param {Statistics} statistics */
export function showTimes({ families }) {
  const headings = ["Family", "Solved", "Best", "Median"];
  const rows = Object.keys(FAMILIES)
    .flatMap((name) => families.filter(({ family }) => family === name))
    .map(({ family, puzzles, solved, best, median }) => {
      const cells = [`${count(solved)} of ${count(puzzles)}`, clock(best), clock(median)];
      const name = h("th", { scope: "row" }, FAMILIES[family]);
      return h("tr", {}, name, ...cells.map((cell) => h("td", {}, cell)));
    });
  const head = h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)));
  const table = h("table", { class: "times" }, h("thead", {}, head), h("tbody", {}, ...rows));
  showDialog("Times by family", table);
}
