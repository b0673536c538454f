/** The Learn page: the course, or the lesson that the address names. */

import { call } from "#page/backend/client.js";
import { h, setChildren } from "#page/common/dom.js";
import { messageOf } from "#page/common/errors.js";
import { applyTheme } from "#page/common/theme.js";
import { showPages } from "#page/common/top-bar.js";
import { courseView } from "#page/learn/course.js";
import { applyLook, loadSettings } from "#page/player/settings.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

async function start() {
  const technique = new URLSearchParams(location.search).get("technique");
  const { learn } = showPages("learn");
  const [course, kept] = await Promise.all([call("listLessons", {}), call("readSettings", {})]);
  const settings = loadSettings(kept);
  applyLook(settings);
  const lesson = course.lessons.find((each) => each.technique === technique);
  if (!lesson) {
    const unknown =
      technique && h("p", { class: "notice warn" }, `No lesson is on “${technique}”.`);
    return setChildren(main, unknown, ...courseView(course));
  }
  learn.addEventListener("click", () => location.assign(learn.href));
  const { showLesson } = await import("#page/learn/lesson.js");
  await showLesson(main, course, lesson, settings);
}

applyTheme();
start().catch((error) => {
  const notice = h("p", { class: "notice bad", role: "alert" }, messageOf(error));
  setChildren(main, h("h1", {}, "The lessons did not open"), notice);
});
