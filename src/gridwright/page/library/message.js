/** The notice at the foot of the library page. */

const GOOD_NEWS_MS = 6000;

let fading = 0;

/**
 * Good news fades. Anything else stays until the next action.
 * @param {string} text
 * @param {"" | "good" | "warn" | "bad"} tone
 */
export function tell(text, tone = "") {
  const notice = /** @type {HTMLElement} */ (document.getElementById("message"));
  Object.assign(notice, { textContent: text, className: `notice ${tone}` });
  clearTimeout(fading);
  if (tone === "good") fading = setTimeout(() => tell(""), GOOD_NEWS_MS);
}
