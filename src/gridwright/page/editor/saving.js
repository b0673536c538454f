/** Each change is kept in the browser at once, until the library has it. */

import { call, ServiceError } from "#page/backend/client.js";
import { keysFrom, recall, remember } from "#page/common/storage.js";
import { same } from "#page/editor/model/cells.js";

/** @import { Editor } from "#page/editor/editor.js" */
/** @import { Draft } from "#page/editor/model/types.js" */

/** @typedef {{ id: string, revision: number }} Version */
/**
 * `doubted` is an earlier save that was never confirmed. Browsers hold the key, so its name stays.
 * @typedef {Version & { content: Draft, doubted?: Draft }} Unsaved
 */

const UNSAVED = "unsaved-draft:";
const RETRY_MS = 2000;

export const freshId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(16)).join("");

/**
 * The revision to save against. If our unconfirmed save did arrive, it must not look like
 * another tab's change.
 * @param {Unsaved} unsaved
 */
async function revisionFor({ id, revision, doubted }) {
  if (!doubted) return revision;
  const stored = await call("readDraft", { draft: id }).catch((error) => {
    if (!(error instanceof ServiceError && error.reason === "not-found")) throw error;
  });
  return stored && same(stored.content, doubted) ? stored.revision : revision;
}

/** @type {(version: Version, content: Draft) => Promise<Version>} */
export function saveDraft({ id, revision }, content) {
  const { title = "", kind } = content;
  return call("saveDraft", { draft: id, content, revision, title, kind });
}

/**
 * Stores what closed tabs left unsaved.
 * @returns {Promise<Map<string, string>>} for each such draft, the id under which it now lies
 */
export async function recover() {
  const moved = new Map();
  for (const key of keysFrom(UNSAVED)) {
    /** @type {Unsaved | null} */
    const unsaved = recall(key);
    if (!unsaved) continue;
    try {
      const saved = await saveDraft(
        { ...unsaved, revision: await revisionFor(unsaved) },
        unsaved.content,
      );
      moved.set(unsaved.id, saved.id);
      if (same(recall(key), unsaved)) remember(key, null);
    } catch {
      // It stays here for the next time.
    }
  }
  return moved;
}

/**
 * @param {Editor} editor
 * @param {Version} version
 */
export function keepSaved(editor, version) {
  const key = UNSAVED + freshId();
  let stored = editor.state.draft;
  /** @type {Draft | undefined} */
  let doubted;
  let busy = false;

  const unsaved = () => ({ ...version, content: editor.state.draft, doubted });
  const showAddress = () => history.replaceState(null, "", `?draft=${version.id}`);

  async function flush() {
    busy = true;
    while (stored !== editor.state.draft || doubted) {
      try {
        version.revision = await revisionFor(unsaved());
        const content = editor.state.draft;
        doubted = content;
        remember(key, unsaved());
        const { id, revision } = await saveDraft(version, content);
        if (id !== version.id) editor.update({ splitFrom: version.id });
        [version, stored, doubted] = [{ id, revision }, content, undefined];
        showAddress();
      } catch {
        editor.update({ saving: remember(key, unsaved()) ? "waiting" : "unsafe" });
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    busy = false;
    remember(key, null);
    editor.update({ saving: "saved" });
  }

  editor.watch(["draft"], ({ draft, saving }) => {
    if (draft === stored && !busy)
      return editor.update({ saving: version.revision ? "saved" : "" });
    const isKept = remember(key, unsaved());
    showAddress();
    editor.update({ saving: !isKept ? "unsafe" : saving === "waiting" ? saving : "saving" });
    if (!busy) flush();
  });
  addEventListener("beforeunload", (event) => {
    if (editor.state.saving === "unsafe") event.preventDefault();
  });
}
