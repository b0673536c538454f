/** The list of collections, each with how much of it is solved. */

import { h } from "#page/common/dom.js";
import { address, collectionTitle, count } from "#page/library/words.js";

/**
 * @param {import("../backend/messages.js").Summary[]} collections
 * @param {string} current the name of the one on show, or "" for all
 * @param {(name: string) => void} choose
 */
export function collectionLinks(collections, current, choose) {
  const sum = (/** @type {"size" | "solved"} */ key) =>
    collections.reduce((total, collection) => total + collection[key], 0);
  const all = { name: "", size: sum("size"), solved: sum("solved") };
  return [all, ...collections].map(({ name, size, solved }) => {
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      choose(name);
    };
    const href = address("/library", { collection: name });
    const link = h(
      "a",
      { href, onclick, "aria-current": name === current ? "true" : null },
      h("strong", {}, collectionTitle(name) || "All puzzles"),
      h("span", { class: "muted" }, `solved ${count(solved)} of ${count(size)}`),
      h("progress", { value: solved, max: size || 1, "aria-hidden": true }),
    );
    return h("li", {}, link);
  });
}
