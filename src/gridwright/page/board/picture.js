/** The puzzle as Python drew it, with room for the page's own drawing between its layers. */

import { parseSvg, s } from "#page/common/dom.js";

/**
 * @param {{ svg: string, unit: number }} view
 * @returns the picture, and three groups in cell units: behind the lines, behind the clues, on top
 */
export function pictureOf({ svg, unit }) {
  const picture = parseSvg(svg);
  picture.removeAttribute("width");
  picture.removeAttribute("height");
  picture.setAttribute("aria-hidden", "true");
  picture.classList.add("picture");

  /** @param {string[]} later the layers that stay in front */
  function layerBehind(...later) {
    const group = s("g", { transform: `scale(${unit})` });
    const next = [...picture.querySelectorAll("[data-layer]")].find((layer) =>
      later.includes(layer.getAttribute("data-layer") ?? ""),
    );
    if (next) next.before(group);
    else picture.append(group);
    return group;
  }

  return {
    picture,
    back: layerBehind("lines", "grid", "over", "digits"),
    middle: layerBehind("over", "digits"),
    front: layerBehind(),
  };
}
