/** The player behind `gridwright play`. The puzzle is fetched while the rest of the code loads. */

import { call } from "./backend/client.js";
import { h } from "./common/dom.js";
import { messageOf } from "./common/errors.js";
import { applyTheme } from "./common/theme.js";
import { fromQuery } from "./online/navigation.js";

async function start() {
  let complaint = "";
  const [opened, settings, { show }] = await Promise.all([
    fromQuery(new URLSearchParams(location.search)).catch((error) => {
      complaint = messageOf(error);
      return call("openStart", {});
    }),
    call("readSettings", {}),
    import("./online/show.js"),
  ]);
  const player = show(opened, settings);
  if (complaint) player.say("bad", complaint);
}

applyTheme();
start().catch((error) => {
  const notice = h("p", { class: "notice bad", role: "alert" }, messageOf(error));
  document.querySelector("main")?.replaceChildren(h("h1", {}, "No puzzle opened"), notice);
});
