/** The controls beside the board. */

import { h, setChildren } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";
import { focusBoard } from "#page/player/board.js";
import { fillAllMarks } from "#page/player/cell-input.js";
import { check } from "#page/player/checking.js";
import { combinations } from "#page/player/combinations.js";
import { showGames } from "#page/player/games.js";
import { advanceHint, checkSoFar, showSolution } from "#page/player/help.js";
import { restart, showCheckpoints } from "#page/player/history.js";
import { notesBox } from "#page/player/notes.js";
import { pad } from "#page/player/pad.js";
import { followStage, stageList } from "#page/player/stage-list.js";

/** @typedef {import("./player.js").Player} Player */

/**
 * @param {Player} player
 * @param {HTMLElement} zoomControls
 */
export function panel(player, zoomControls) {
  /** @type {(name: import("../common/icons.js").IconName, label: string, run: (player: Player) => unknown, look?: string) => HTMLElement} */
  const action = (name, label, run, look = "quiet") =>
    h("button", { class: look, onclick: () => run(player) }, icon(name), label);
  const { solver } = player.backend;
  const fill = action("marks", "Fill marks", fillAllMarks);
  const element = h(
    "section",
    { class: "panel", "aria-label": "Controls" },
    h(
      "div",
      { class: "main-actions" },
      action("check", "Check", check, "primary"),
      solver && action("hint", "Hint", advanceHint, ""),
    ),
    notesBox(player),
    messages(player),
    pad(player, zoomControls),
    combinations(player),
    h(
      "div",
      { class: "actions" },
      solver && action("trail", "Right so far?", checkSoFar),
      action("flag", "Checkpoints", showCheckpoints),
      fill,
      action("restart", "Clear", restart),
      player.backend.games && action("library", "Reset…", showGames),
      solver && action("eye", "Show solution", showSolution),
    ),
  );

  // A click on a button leaves the focus on the board, where the next key is meant to land.
  element.addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
  player.watch(
    ({ puzzle, paused }) => [puzzle, paused],
    (state) => {
      fill.hidden = !state.strategy.hasDigits;
      element.inert = state.paused;
    },
  );
  return element;
}

/** @param {Player} player */
function messages(player) {
  const element = h("div", { class: "messages", role: "status", id: "messages" });
  const dismiss = () => player.update({ message: null, hint: null });
  player.watch(
    ({ message }) => [message],
    ({ message, hint }) => {
      const row = element.parentElement?.querySelector(".main-actions");
      const top = () => row?.getBoundingClientRect().top ?? 0;
      const before = top();
      const focused = element.contains(document.activeElement);
      const control = focused ? document.activeElement?.getAttribute("data-control") : null;
      const offer =
        message?.offer && h("button", { onclick: message.offer.run }, message.offer.label);
      setChildren(
        element,
        message &&
          h(
            "div",
            { class: `notice ${message.tone}` },
            message.heading && h("strong", {}, message.heading),
            ...message.lines.map((line) => h("p", {}, line)),
            message.stages && stageList(message.stages),
            offer,
            h(
              "button",
              { class: "quiet dismiss", "aria-label": "Dismiss", onclick: dismiss },
              icon("close"),
            ),
          ),
      );
      // On a phone the hint opens above its button, which must stay under the finger.
      if (hint) scrollBy(0, top() - before);
      // The button that asked may be far down a phone's page, with the board out of sight.
      for (const part of message ? [document.querySelector(".stage"), element] : [])
        part?.scrollIntoView({ block: "nearest" });
      if (focused) offer ? offer.focus() : focusBoard();
      followStage(element, control);
    },
  );
  return element;
}
