/** How a technique is titled, and where its lesson is. */

/** @param {string} technique */
export const titleOf = (technique) => technique.replace(/^./, (first) => first.toUpperCase());

/** @param {string} technique */
export const lessonAddress = (technique) => `/learn?${new URLSearchParams({ technique })}`;
