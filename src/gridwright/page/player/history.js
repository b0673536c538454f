/** Undo, redo, checkpoints and starting again. */

import { showDialog } from "#page/common/dialog.js";
import { h } from "#page/common/dom.js";
import { formatTime } from "#page/game/clock.js";
import { EMPTY } from "#page/game/moves.js";

/** @typedef {import("./player.js").Player} Player */

/** @param {Player} player */
export function undo(player) {
  const { edit } = player.state.history.now;
  if (edit) player.play({ type: "undo", of: [edit.id] });
  player.announce(edit ? "Undone." : "Nothing to undo.");
}

/** @param {Player} player */
export function redo(player) {
  const [edit] = player.state.history.undone;
  if (edit) player.play({ type: "redo", of: [edit.id] });
  player.announce(edit ? "Redone." : "Nothing to redo.");
}

/** @param {Player} player */
export function restart(player) {
  const edit = player.edit(EMPTY, { cause: "restart" });
  if (edit) player.say("", "The board is clear. Undo brings everything back.");
}

/** @param {Player} player */
export function showCheckpoints(player) {
  const { puzzle, strategy, history } = player.state;
  const entries = history.checkpoints.map(({ position, at }, n) => {
    const name = `Checkpoint ${n + 1}`;
    const left = `${strategy.countLeft(puzzle, position)} ${strategy.noun}s left`;
    const restore = () => {
      dialog.close();
      player.edit(position);
      player.say("", `Back at checkpoint ${n + 1}.`);
    };
    return h(
      "div",
      { class: "switch" },
      h("span", {}, name, h("span", { class: "muted" }, ` at ${formatTime(at)}, ${left}`)),
      h("button", { "aria-label": `Return to ${name}`, onclick: restore }, "Return"),
    );
  });
  const set = () => {
    dialog.close();
    player.play({ type: "checkpoint" });
    player.say("", `Checkpoint ${entries.length + 1} is set.`);
  };
  const dialog = showDialog(
    "Checkpoints",
    h("p", { class: "muted" }, "Set one before you try an idea. A return can be undone too."),
    ...entries,
    h("button", { class: "primary", autofocus: true, onclick: set }, "Set a checkpoint"),
  );
}
