/** Keeps the picture and the solver's findings up with the draft. An edit cancels what was asked. */

import { messageOf, RequestError, request } from "../common/http.js";
import { logicOf } from "./model/draft.js";

/** @import { Editor } from "./editor.js" */
/** @import { Draft, Findings } from "./model/types.js" */

const RETRY_MS = 2000;
/** The slower questions wait for a pause in the typing. */
const PAUSE_MS = 150;

/** @type {Record<string, (keyof Findings)[]>} */
const FOLLOWING = { multiple: ["suggestion"], none: ["conflict"], unique: ["grade", "needless"] };

/** @type {(ms: number) => Promise<void>} */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {Editor} editor */
export function keepAsking(editor) {
  let drawing = new AbortController();
  let solving = new AbortController();
  let logic = "";

  /** @type {(path: string, draft: Draft, signal: AbortSignal) => Promise<any>} */
  async function post(path, draft, signal) {
    for (;;) {
      try {
        const answer = await request("POST", `/api/editor/${path}`, { draft }, { signal });
        signal.throwIfAborted();
        return answer;
      } catch (error) {
        if (!(error instanceof RequestError) || error.status) throw error;
        editor.update({ message: error.message });
        await sleep(RETRY_MS);
        signal.throwIfAborted();
        editor.update({ message: "" });
      }
    }
  }

  /** @type {(question: keyof Findings, signal?: AbortSignal) => Promise<any>} */
  async function ask(question, signal = solving.signal) {
    /** @type {(found: Findings) => void} */
    const note = (found) => editor.update({ findings: { ...editor.state.findings, ...found } });
    try {
      const answer = await post(`findings/${question}`, editor.state.draft, signal);
      note({ [question]: answer });
      return answer;
    } catch (error) {
      if (!signal.aborted) note({ failure: messageOf(error) });
    }
  }

  /** @type {(pictured: Promise<any>, signal: AbortSignal) => Promise<void>} */
  async function solve(pictured, signal) {
    const verdict = await ask("verdict", signal);
    if (verdict?.status === "multiple") await ask("candidates", signal);
    await Promise.all([sleep(PAUSE_MS), pictured]);
    const isFinished = !editor.state.picture?.gaps.some(({ blocks }) => blocks);
    if (signal.aborted || (verdict?.status === "unique" && !isFinished)) return;
    for (const question of FOLLOWING[verdict?.status] ?? []) await ask(question, signal);
  }

  editor.watch(["draft"], ({ draft }) => {
    drawing.abort();
    drawing = new AbortController();
    const { signal } = drawing;
    const pictured = post("picture", draft, signal).then(
      (picture) => editor.update({ picture: { ...picture, draft } }),
      (error) => signal.aborted || editor.update({ message: messageOf(error) }),
    );
    if (logicOf(draft) === logic) return;
    logic = logicOf(draft);
    solving.abort();
    solving = new AbortController();
    solve(pictured, solving.signal);
  });
  return ask;
}
