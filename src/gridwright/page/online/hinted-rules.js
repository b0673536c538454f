/** The button that adds a rule which a puzzle states only in words. */

import { call } from "#page/backend/client.js";
import { h } from "#page/common/dom.js";
import { go } from "#page/online/navigation.js";

/**
 * @param {import("../player/player.js").Player} player
 * @param {string} warning one of the open puzzle's
 */
export function offerToAddRule(player, warning) {
  const { puzzle, view } = player.state.opened;
  const rule = view.hinted_rules.find(({ text }) => text === warning)?.name;
  if (!rule || !puzzle) return null;
  const onclick = () => go(player, (signal) => call("addRule", { puzzle, rule }, { signal }));
  return h("button", { onclick }, `Add the ${rule} rule`);
}
