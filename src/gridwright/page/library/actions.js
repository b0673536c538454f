/** Whatever changes the library or takes a file from it. Each gives a sentence to show, if any. */

import { call } from "#page/backend/client.js";
import { confirmed } from "#page/common/dialog.js";
import { h, saveFile } from "#page/common/dom.js";
import { collectionTitle, count } from "#page/library/words.js";

/** @typedef {{ text: string, warning?: boolean, collection?: string } | undefined} Outcome */

/** @returns {Promise<File[]>} */
export function chooseFiles(multiple = false) {
  const input = h("input", { type: "file", multiple });
  input.click();
  return new Promise((resolve) => {
    input.addEventListener("change", () => resolve([...(input.files ?? [])]));
    input.addEventListener("cancel", () => resolve([]));
  });
}

/**
 * Each file becomes a collection of its name.
 * @param {File[]} files
 * @returns {Promise<Outcome>}
 */
export async function addFiles(files) {
  if (!files.length) return;
  const sentences = [];
  const outcome = { warning: false, collection: "" };
  for (const file of files) {
    const name = file.name.replace(/(.)\.[^.]*$/, "$1");
    const result = await call("addFile", { name, content: file });
    sentences.push(`Added ${count(result.added)} to “${result.collection}”.`);
    if (result.known) sentences.push(`It had ${count(result.known)} already.`);
    if (result.unreadable) {
      sentences.push(`${count(result.unreadable)} could not be read. ${result.errors[0]}`);
      outcome.warning = true;
    }
    outcome.collection = result.collection;
  }
  return { ...outcome, text: sentences.join(" ") };
}

/**
 * @param {Promise<Blob>} file
 * @param {string} name
 * @returns {Promise<Outcome>}
 */
export async function download(file, name) {
  saveFile(await file, name);
  return { text: `Saved ${name}.` };
}

/** @returns {Promise<Outcome>} */
export async function restore() {
  const [file] = await chooseFiles();
  if (!file) return;
  await call("restoreBackup", { content: file });
  return { text: `Restored ${file.name}.` };
}

/**
 * @param {string} collection
 * @returns {Promise<Outcome>}
 */
export async function importProgress(collection) {
  const [file] = await chooseFiles();
  if (!file) return;
  const { solved, size } = await call("importProgress", { collection, content: file });
  return { text: `Solved ${count(solved)} of ${count(size)}.` };
}

/**
 * @param {string} collection or "" for all
 * @returns {Promise<Outcome>}
 */
export async function resetProgress(collection) {
  const what = collection ? `“${collectionTitle(collection)}”` : "the whole library";
  const consequence = "Its puzzles become unsolved and empty again, and their times are cleared.";
  if (!(await confirmed(`Reset ${what}?`, consequence, "Reset"))) return;
  const { reset } = await call("resetProgress", { collection: collection || null });
  return { text: `Reset ${count(reset)} ${reset === 1 ? "game" : "games"}.` };
}

/**
 * @param {string} name
 * @returns {Promise<Outcome>}
 */
export async function removeCollection(name) {
  const consequence = "Its puzzles leave the library. Their games come back if you add them again.";
  if (!(await confirmed(`Remove “${name}”?`, consequence, "Remove"))) return;
  await call("removeCollection", { name });
  return { text: `Removed “${name}”.`, collection: "" };
}
