/** The player behind `gridwright play`. The puzzle is fetched while the rest of the code loads. */

import { call } from "#page/backend/client.js";
import { h } from "#page/common/dom.js";
import { messageOf } from "#page/common/errors.js";
import { applyTheme } from "#page/common/theme.js";
import { fromQuery } from "#page/online/navigation.js";

async function start() {
  let complaint = "";
  const [opened, settings, { show }] = await Promise.all([
    fromQuery(new URLSearchParams(location.search)).catch((error) => {
      complaint = messageOf(error);
      return call("openStart", {});
    }),
    call("readSettings", {}),
    import("#page/online/show.js"),
  ]);
  const player = show(opened, settings);
  if (complaint) player.say("bad", complaint);
}

applyTheme();
start().catch((error) => {
  const notice = h("p", { class: "notice bad", role: "alert" }, messageOf(error));
  document.querySelector("main")?.replaceChildren(h("h1", {}, "No puzzle opened"), notice);
});
