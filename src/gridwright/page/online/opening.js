/** Opening a file, pasted text, an address or a picture. */

import { call } from "#page/backend/client.js";
import { showDialog } from "#page/common/dialog.js";
import { h } from "#page/common/dom.js";
import { download } from "#page/common/download.js";
import { messageOf } from "#page/common/errors.js";
import { visit } from "#page/online/navigation.js";
import { showReading } from "#page/online/reading.js";

/** @typedef {import("../player/player.js").Player} Player */

/** @param {Player} player */
export function showOpen(player) {
  const text = h("textarea", { rows: 5, spellcheck: "false", autofocus: true });
  const problem = h("p", { class: "notice bad", role: "alert" });
  /** @type {(content: Blob, name?: string) => Promise<void>} */
  const attempt = (content, name) =>
    openContent(player, content, name).then(
      () => dialog.close(),
      (error) => problem.replaceChildren(messageOf(error)),
    );
  const file = h("input", {
    type: "file",
    onchange: ({ target: { files } }) => files[0] && attempt(files[0], files[0].name),
  });
  const dialog = showDialog(
    "Open a puzzle",
    h("label", { class: "field" }, "Its text, link or address", text),
    h("button", { class: "primary", onclick: () => attempt(new Blob([text.value])) }, "Open"),
    h("label", { class: "field" }, "Or a file, a screenshot or a photo", file),
    problem,
    h(
      "p",
      { class: "muted" },
      "You can also drop or paste anywhere on the page, or pick from ",
      h("a", { href: "/library" }, "the library"),
      ".",
    ),
  );
}

/** @param {Player} player */
export function acceptDropsAndPastes(player) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    const [file] = data?.files ?? [];
    const text = data?.getData("text/plain").trim() && data.getData("text/plain");
    const typing =
      event.target instanceof Element && event.target.closest("input, textarea, [contenteditable]");
    if (!file && (typing || !text)) return;
    event.preventDefault();
    document.querySelector("dialog")?.close();
    report(
      player,
      file ? openContent(player, file, file.name) : openContent(player, new Blob([`${text}`])),
    );
  };
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => take(event, event.dataTransfer));
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
}

/**
 * @param {Player} player
 * @param {string} text
 */
export function openText(player, text) {
  report(player, openContent(player, new Blob([text])));
}

/**
 * @param {Player} player
 * @param {Promise<void>} opening
 */
function report(player, opening) {
  opening.catch((error) =>
    player.update({
      message: { tone: "bad", heading: "That did not open", lines: [messageOf(error)] },
    }),
  );
}

/**
 * @param {Player} player
 * @param {Blob} content
 * @param {string} [name]
 * @param {boolean} [fetched] an address is followed only once
 * @returns {Promise<void>}
 */
async function openContent(player, content, name, fetched = false) {
  const { address, picture, puzzle, more } = await call("read", { content, name });
  if (address && fetched) throw new Error(`${name} holds only another address: ${address}`);
  if (address) {
    const { host, pathname } = new URL(address);
    return openContent(player, await download(address), pathname.split("/").at(-1) || host, true);
  }
  if (picture) return showReading(picture, (text) => openContent(player, new Blob([text])));
  if (!more) return visit(player, await call("openPuzzle", { puzzle }));

  const file = { content, name: name?.replace(/(?<=.)\.\w+$/, "") ?? "pasted" };
  const { collection, first, added, known, errors } = await call("addFile", file);
  visit(player, await call("openEntry", { collection, number: first }));
  const kept = `The collection “${collection}” has these puzzles: ${added} new, ${known} already there.`;
  player.say(errors.length ? "warn" : "", kept, ...errors.slice(0, 3));
}
