/** Every lesson, by chapter, with how far each is mastered. */

import { h } from "#page/common/dom.js";
import { icon } from "#page/common/icons.js";
import { lessonAddress, titleOf } from "#page/learn/names.js";

/** @import { Course, Lesson } from "#page/backend/messages.js" */

/** @param {Course} course */
export const inOrder = ({ chapters, lessons }) =>
  chapters.flatMap((chapter) => lessons.filter((lesson) => lesson.chapter === chapter));

/** @param {Course} course */
export function courseView(course) {
  const lessons = inOrder(course);
  const open = lessons.filter((lesson) => lesson.goal && !lesson.mastered);
  const next = open.find((lesson) => lesson.unaided) ?? open[0];
  const head = h(
    "div",
    { class: "course-head" },
    h("h1", {}, "Learn"),
    h(
      "p",
      {},
      "Read how a technique works, then find it yourself. Three positions found at the first try master it.",
    ),
    h(
      "div",
      { class: "row" },
      next &&
        h(
          "a",
          { class: "button primary", href: lessonAddress(next.technique) },
          `${lessons.some((lesson) => lesson.unaided) ? "Go on" : "Start"} with ${next.technique}`,
        ),
      tally(lessons),
    ),
  );
  const chapters = course.chapters.map((chapter) => {
    const own = lessons.filter((lesson) => lesson.chapter === chapter);
    return h(
      "section",
      { class: "stack", "aria-label": chapter },
      h("div", { class: "chapter-head" }, h("h2", {}, chapter), tally(own)),
      h("ul", { class: "lessons" }, ...own.map(card)),
    );
  });
  return [head, ...chapters];
}

/** @param {Lesson[]} lessons */
function tally(lessons) {
  const count = (/** @type {"goal" | "mastered"} */ what) => lessons.filter((l) => l[what]).length;
  return h("span", { class: "muted" }, `${count("mastered")} of ${count("goal")} mastered`);
}

/** @param {Lesson} lesson */
function card(lesson) {
  return h(
    "li",
    { class: `card${lesson.mastered ? " mastered" : ""}` },
    h("h3", {}, h("a", { href: lessonAddress(lesson.technique) }, titleOf(lesson.technique))),
    h("p", { class: "muted" }, lesson.summary),
    standing(lesson),
  );
}

/**
 * A lesson's grade, and the way to mastering it.
 * @param {Lesson} lesson
 */
export function standing({ grade, rating, mastered, unaided, goal }) {
  const pips = Array.from({ length: goal }, (_, n) => h("span", { class: n < unaided && "won" }));
  const label = `${unaided} of ${goal} found at the first try`;
  return h(
    "div",
    { class: "standing" },
    h("span", { class: "chip" }, `${titleOf(grade)} · ${rating.toFixed(1)}`),
    mastered
      ? h("span", { class: "badge" }, icon("check"), "Mastered")
      : goal > 0 &&
          h("span", { class: "pips", role: "img", "aria-label": label, title: label }, ...pips),
  );
}
