/** Changing how the open puzzle's rules are read. Its game goes on, and the library keeps the choice. */

import { call } from "#page/backend/client.js";
import { messageOf } from "#page/common/errors.js";
import { showReadAs } from "#page/common/read-as.js";

/** @import { ReadingChange } from "#page/backend/messages.js" */

/**
 * @param {import("../player/player.js").Player} player
 * @returns {import("../player/about.js").Offers}
 */
export function readingOffers(player) {
  /** @param {ReadingChange | null} change */
  async function choose(change) {
    const { id, place } = player.state.opened;
    if (!place) return;
    const { collection, number } = place;
    await player.sync();
    const opened = await call("chooseReading", { collection, number, change });
    if (player.state.opened.id !== id) return;
    player.open(opened);
    player.announce("The rules are changed. Your game goes on.");
  }
  return {
    switchReading: (sentence, on) =>
      choose({ sentence, on }).then(
        () => focusOn(`[data-sentence="${sentence}"]`),
        (error) => player.say("bad", messageOf(error)),
      ),
    forgetChoices: () => choose(null).catch((error) => player.say("bad", messageOf(error))),
    readAs: (sentence) =>
      player.ask(
        (signal) => call("listReadings", { puzzle: player.state.opened.puzzle }, { signal }),
        (readings) => showReadAs(readings, sentence, choose),
      ),
  };
}

/** @param {string} selector */
function focusOn(selector) {
  const button = document.querySelector(selector);
  if (button instanceof HTMLElement) button.focus({ preventScroll: true });
}
