/** Where a draft comes from: the address, a blank board, or anything that Gridwright reads. */

import { showDialog } from "../common/dialog.js";
import { h } from "../common/dom.js";
import { download } from "../common/download.js";
import { messageOf, request } from "../common/http.js";
import { showReading } from "../online/reading.js";
import { freshId, recover } from "./saving.js";

/** @import { Draft } from "./model/types.js" */

export const FAMILIES = { sudoku: "Sudoku", kenken: "KenKen", kakuro: "Kakuro", lyne: "LYNE" };

/** Rows, columns, and the least and most of either. */
export const SIZES = {
  sudoku: [9, 9, 2, 25],
  kenken: [6, 6, 2, 25],
  kakuro: [8, 8, 2, 200],
  lyne: [4, 3, 1, 40],
};

/** @returns {Promise<{ draft: Draft, id: string, revision: number }>} */
export async function draftAtAddress() {
  const asked = new URLSearchParams(location.search);
  const moved = await recover();
  const [id, puzzle] = [asked.get("draft"), asked.get("puzzle")];
  if (id) {
    const stored = await request("GET", `/api/drafts/${encodeURIComponent(moved.get(id) ?? id)}`);
    history.replaceState(null, "", `?draft=${encodeURIComponent(stored.id)}`);
    return { draft: stored.content, id: stored.id, revision: stored.revision };
  }
  if (!puzzle) return blankDraft(asked);
  const opened = await request("GET", `/api/puzzles/${encodeURIComponent(puzzle)}`);
  return { draft: opened.puzzle, id: freshId(), revision: 0 };
}

/** @param {URLSearchParams} asked kind, rows and columns, each optional */
export async function blankDraft(asked) {
  const kind = /** @type {Draft["kind"]} */ (asked.get("kind") ?? "sudoku");
  const usual = SIZES[kind] ?? SIZES.sudoku;
  const rows = asked.get("rows") ?? `${usual[0]}`;
  const columns = asked.get("columns") ?? asked.get("rows") ?? `${usual[1]}`;
  const query = new URLSearchParams({ kind, rows, columns });
  return { draft: await request("GET", `/api/editor/blank?${query}`), id: freshId(), revision: 0 };
}

export function showNew() {
  /** @type {(name: string) => HTMLInputElement} */
  const side = (name) => h("input", { type: "number", name, required: true });
  const [rows, columns] = [side("rows"), side("columns")];
  const rowsName = h("span");
  const columnsField = h("label", { class: "field" }, "Columns", columns);
  /** @param {Draft["kind"]} kind */
  function pick(kind) {
    const [high, wide, min, max] = SIZES[kind];
    const isSquare = kind === "sudoku" || kind === "kenken";
    Object.assign(rows, { value: high, min, max });
    Object.assign(columns, { value: wide, min, max, disabled: isSquare });
    columnsField.hidden = isSquare;
    rowsName.textContent = isSquare ? "Size" : "Rows";
  }
  const kinds = Object.entries(FAMILIES).map(([value, label], n) =>
    h("label", {}, h("input", { type: "radio", name: "kind", value, checked: !n }), label),
  );
  pick("sudoku");
  showDialog(
    "New puzzle",
    h(
      "form",
      { class: "stack", action: "/editor", onsubmit: openBlank },
      h(
        "fieldset",
        { class: "families", "aria-label": "Family", onchange: (e) => pick(e.target.value) },
        ...kinds,
      ),
      h("div", { class: "row" }, h("label", { class: "field" }, rowsName, rows), columnsField),
      h("button", { class: "primary" }, "Start"),
    ),
    h(
      "p",
      { class: "muted" },
      "Your drafts stay in ",
      h("a", { href: "/library" }, "the library"),
      ".",
    ),
  );
}

/** @param {SubmitEvent & { target: HTMLFormElement }} event */
function openBlank(event) {
  event.preventDefault();
  const chosen = [...new FormData(event.target)].map(([name, value]) => [name, `${value}`]);
  location.assign(`/editor?${new URLSearchParams(chosen)}`);
}

export function showOpen() {
  const text = h("textarea", { rows: 4, spellcheck: "false", autofocus: true });
  const problem = h("p", { class: "notice bad", role: "alert" });
  /** @type {(content: Blob, name?: string) => unknown} */
  const attempt = (content, name) =>
    open(content, name).catch((error) => problem.replaceChildren(messageOf(error)));
  const file = h("input", {
    type: "file",
    onchange: ({ target: { files } }) => files[0] && attempt(files[0], files[0].name),
  });
  const drafts = h("ul", { class: "drafts" });
  showDialog(
    "Open a puzzle",
    h("label", { class: "field" }, "Its text, link or address", text),
    h("button", { class: "primary", onclick: () => attempt(new Blob([text.value])) }, "Open"),
    h("label", { class: "field" }, "Or a file, a screenshot or a photo", file),
    problem,
    drafts,
  );
  request("GET", "/api/drafts").then(
    (found) => drafts.append(...found.slice(0, 6).map(draftLink)),
    (error) => problem.replaceChildren(messageOf(error)),
  );
}

/** @param {{ id: string, title: string, kind: Draft["kind"], saved_at: number }} draft */
function draftLink({ id, title, kind, saved_at }) {
  const when = new Date(saved_at * 1000).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const href = `/editor?draft=${encodeURIComponent(id)}`;
  const name = title || `Untitled ${FAMILIES[kind] ?? "draft"}`;
  return h("li", {}, h("a", { href }, name), h("span", { class: "muted" }, when));
}

/** @param {(message: string) => void} report */
export function acceptDropsAndPastes(report) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    const [file] = data?.files ?? [];
    const text = data?.getData("text/plain") ?? "";
    const typing = event.target instanceof Element && event.target.closest("input, textarea");
    if (!file && (typing || !text.trim())) return;
    event.preventDefault();
    open(file ?? new Blob([text]), file?.name).catch((error) => report(messageOf(error)));
  };
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => take(event, event.dataTransfer));
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
}

/**
 * Makes a new draft of the first puzzle in some content, and goes to it.
 * @param {Blob} content
 * @param {string} [name]
 * @param {boolean} [fetched] an address is followed only once
 * @returns {Promise<void>}
 */
async function open(content, name, fetched = false) {
  const named = new URLSearchParams(name ? { name } : {});
  const { address, picture, puzzle, more } = await request("POST", `/api/read?${named}`, content);
  if (address && fetched) throw new Error(`That holds only another address: ${address}`);
  if (address)
    return open(await download(address), new URL(address).pathname.split("/").at(-1), true);
  if (picture) return showReading(picture, (text) => open(new Blob([text])));
  if (!puzzle)
    throw new Error("The first puzzle there cannot be read. Add the file to the library.");
  const body = { content: puzzle, title: puzzle.title ?? "", kind: puzzle.kind };
  const { id } = await request("PUT", `/api/drafts/${freshId()}`, body);
  location.assign(`/editor?draft=${id}${more ? "&first" : ""}`);
}
