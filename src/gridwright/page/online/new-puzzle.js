/** The dialog that makes a new puzzle, or opens the day's. */

import { showDialog } from "../common/dialog.js";
import { h, setChildren } from "../common/dom.js";
import { messageOf, request } from "../common/http.js";
import { recall, remember } from "../common/storage.js";
import { puzzleOfTheDay, visit } from "./navigation.js";

/** @type {Record<string, { name: string, sizes: number[], usual: number, daily?: boolean }>} */
const FAMILIES = {
  sudoku: { name: "Sudoku", sizes: [4, 6, 8, 9, 12, 16], usual: 9, daily: true },
  killer: { name: "Killer", sizes: [4, 6, 8, 9], usual: 9, daily: true },
  jigsaw: { name: "Jigsaw", sizes: [5, 6, 7, 8, 9], usual: 9 },
  kropki: { name: "Kropki", sizes: [4, 6, 8, 9], usual: 9 },
  thermo: { name: "Thermo", sizes: [4, 6, 8, 9], usual: 9 },
  arrow: { name: "Arrow", sizes: [4, 6, 8, 9], usual: 9 },
  kenken: { name: "KenKen", sizes: [3, 4, 5, 6, 7, 8, 9], usual: 6, daily: true },
  kakuro: { name: "Kakuro", sizes: [5, 6, 8, 10, 12, 14, 16, 20], usual: 10, daily: true },
  lyne: { name: "LYNE", sizes: [3, 4, 5, 6, 7], usual: 4, daily: true },
};

const GRADES = ["easy", "medium", "hard", "expert", "extreme"];

/** @param {import("../player/player.js").Player} player */
export function showNewPuzzle(player) {
  const last = { family: "sudoku", size: 9, grade: "medium", ...recall("new-puzzle") };
  /** @type {(value: string | number, text: string, chosen: unknown) => HTMLElement} */
  const option = (value, text, chosen) => h("option", { value, selected: value === chosen }, text);
  const families = Object.entries(FAMILIES);
  const family = h(
    "select",
    {},
    ...families.map(([key, { name }]) => option(key, name, last.family)),
  );
  const size = h("select");
  const grade = h("select", {}, ...GRADES.map((name) => option(name, name, last.grade)));
  const listSizes = (chosen = FAMILIES[family.value].usual) =>
    setChildren(size, ...FAMILIES[family.value].sizes.map((n) => option(n, `${n} × ${n}`, chosen)));
  listSizes(last.size);
  family.addEventListener("change", () => listSizes());

  const status = h("p", { class: "notice", role: "status" });
  let making = new AbortController();
  /** @param {(signal: AbortSignal) => Promise<import("../backend/backend.js").Opened>} fetchPuzzle */
  async function open(fetchPuzzle) {
    making.abort();
    making = new AbortController();
    const { signal } = making;
    status.classList.remove("bad");
    status.textContent = "Making your puzzle…";
    try {
      const opened = await fetchPuzzle(signal);
      dialog.close();
      visit(player, opened);
    } catch (error) {
      if (signal.aborted) return;
      status.classList.add("bad");
      status.textContent = messageOf(error);
    }
  }
  const make = () => {
    const wanted = { family: family.value, size: Number(size.value), grade: grade.value };
    remember("new-puzzle", wanted);
    open((signal) => request("POST", "/api/new", wanted, { signal }));
  };

  const dialog = showDialog(
    "New puzzle",
    h(
      "div",
      { class: "row" },
      h("label", { class: "field" }, "Family", family),
      h("label", { class: "field" }, "Size", size),
      h("label", { class: "field" }, "Grade", grade),
    ),
    h("button", { class: "primary", onclick: make }, "Make it"),
    status,
    h("h3", {}, "Puzzle of the day"),
    h(
      "div",
      { class: "row" },
      ...families
        .filter(([, { daily }]) => daily)
        .map(([key, { name }]) =>
          h("button", { onclick: () => open(() => puzzleOfTheDay(key)) }, name),
        ),
    ),
  );
  dialog.addEventListener("close", () => making.abort());
}
