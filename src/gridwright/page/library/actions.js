/** Whatever changes the library or takes a file from it. Each gives a sentence to show, if any. */

import { call } from "#page/backend/client.js";
import { confirmed } from "#page/common/dialog.js";
import { h, saveFile } from "#page/common/dom.js";
import { tell } from "#page/library/message.js";
import { collectionTitle, count } from "#page/library/words.js";
import { addFiles } from "#page/online/adding.js";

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
 * @param {File[]} files
 * @returns {Promise<Outcome>}
 */
export async function add(files) {
  if (!files.length) return;
  const fates = await addFiles(files, { onEach: ({ name }) => tell(`Adding ${name}…`) });
  const text = fates.map((fate) => fate.text).join("\n");
  const added = fates.flatMap(({ first }) => first?.collection ?? []);
  if (!added.length) throw new Error(text);
  return { text, warning: fates.some(({ whole }) => !whole), collection: added.at(-1) };
}

/**
 * @param {Promise<Blob>} file
 * @param {string} name
 * @returns {Promise<Outcome>}
 */
export async function download(file, name) {
  tell(`Saving ${name}…`);
  saveFile(await file, name);
  return { text: `Saved ${name}.` };
}

/** @returns {Promise<Outcome>} */
export async function restore() {
  const [file] = await chooseFiles();
  if (!file) return;
  tell(`Restoring ${file.name}…`);
  const { notes } = await call("mergeBackup", { content: file });
  return { text: [`Restored ${file.name}.`, ...notes].join("\n"), warning: notes.length > 0 };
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
  const consequence =
    "Its puzzles leave the library. Your solves and times stay in the statistics, " +
    "and the games come back if you add the puzzles again.";
  if (!(await confirmed(`Remove “${name}”?`, consequence, "Remove"))) return;
  await call("removeCollection", { name });
  return { text: `Removed “${name}”.`, collection: "" };
}
