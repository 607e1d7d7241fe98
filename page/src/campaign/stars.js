// A row of stars, with the unearned ones faded.

/** @import { Rating } from "../messages" */

import { art, element, setVariables } from "../shared/dom.js";

/** @param {Rating} rating */
export function stars({ stars: earned, most }) {
  const pictures = Array.from({ length: most }, (_, nth) => {
    const star = art("icons/star");
    star.classList.toggle("unearned", nth >= earned);
    setVariables(star, { nth });
    return star;
  });
  return element(
    "span",
    { class: "stars", role: "img", "aria-label": `${earned} of ${most} stars` },
    ...pictures,
  );
}
