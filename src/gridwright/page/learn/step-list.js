/** Every step of the player's position, each of which can be seen on the board. */

import { call } from "#page/backend/client.js";
import { h, setChildren } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";
import { titleOf } from "#page/learn/names.js";
import { focusBoard } from "#page/player/board.js";
import { LAST_STAGE, showHint } from "#page/player/help.js";
import { gridOf } from "#page/player/state.js";
import { solverCaveat } from "#page/player/unchecked.js";

/** @import { StepList } from "#page/backend/messages.js" */

const ROWS = 7;

/** @param {import("../player/player.js").Player} player */
export function stepList(player) {
  const element = h("div", { class: "step-list", hidden: true });
  player.watch(
    ({ opened, history }) => [opened.id, history.now],
    () => close(),
  );

  function close() {
    if (element.contains(document.activeElement)) focusBoard();
    element.hidden = true;
  }

  /**
   * @param {number} index
   * @param {(found: StepList) => unknown} use
   */
  function ask(index, use) {
    const { opened, history } = player.state;
    const position = { puzzle: opened.puzzle, grid: gridOf(player.state) };
    const request = { ...position, marks: history.now.position.centre, index };
    player.ask((signal) => call("listSteps", request, { signal }), use);
  }

  /** @param {StepList["shown"]} step */
  function show(step) {
    const focused = document.activeElement;
    showHint(player, step, LAST_STAGE);
    // A LYNE board has nowhere to note what is ruled out.
    const { message, strategy } = player.state;
    if (message && !strategy.hasDigits && !step.placements.length)
      player.update({ message: { ...message, offer: undefined } });
    if (focused instanceof HTMLSelectElement) focused.focus({ preventScroll: true });
  }

  /** @param {StepList} found */
  function open({ techniques, shown }) {
    if (shown.kind !== "step" && shown.kind !== "mistake") return player.say("", shown.text);
    player.noteHelp("hint");
    if (shown.kind === "mistake") return showHint(player, shown, 1);
    const groups = techniques.map(({ technique, changes }) =>
      h(
        "optgroup",
        { label: `${titleOf(technique)} (${changes.length})` },
        ...changes.map((change) => h("option", { title: change }, change)),
      ),
    );
    const select = h("select", { id: "steps", size: ROWS }, ...groups);
    select.selectedIndex = 0;
    select.addEventListener("change", () => {
      const index = select.selectedIndex;
      ask(index, (found) => index === select.selectedIndex && show(found.shown));
    });
    select.addEventListener("keydown", ({ key }) => key === "Escape" && close());
    setChildren(
      element,
      h(
        "label",
        { for: "steps" },
        `${select.length} step${select.length > 1 ? "s" : ""} from here`,
      ),
      h(
        "button",
        { class: "quiet", "aria-label": "Close the list", onclick: close },
        icon("close"),
      ),
      select,
      ...solverCaveat(player.state.puzzle).map((line) => h("p", { class: "muted" }, line)),
    );
    element.hidden = false;
    show(shown);
    select.focus({ preventScroll: true });
  }

  return { element, list: () => ask(0, open) };
}
