// Small helpers for building the page. Text only ever goes in as text, never as markup.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) made.setAttribute(name, value === true ? "" : String(value));
  }
  fill(made, ...children);
  return made;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page lacks ${selector}`);
  return found;
}

/**
 * Beside the scripts, which in the static site is not beside the page.
 * @param {string} name
 */
export function artAddress(name) {
  return new URL(`../art/${name}.svg`, import.meta.url).href;
}

/**
 * A picture from the art folder, which is decoration unless it has a description.
 * @param {string} name
 */
export function art(name, description = "") {
  return element("img", { src: artAddress(name), alt: description, draggable: "false" });
}

/** @param {string} name */
export function icon(name) {
  const made = element("span", { class: "icon" });
  made.style.maskImage = `url("${artAddress(`icons/${name}`)}")`;
  return made;
}

/**
 * @param {string} label
 * @param {() => void} act
 * @param {{ icon?: string, look?: "primary" | "plain" | "icon-only" }} options
 */
export function button(label, act, { icon: name, look = "plain" } = {}) {
  const made = element("button", { type: "button", class: look });
  relabel(made, label, name);
  made.addEventListener("click", (event) => {
    // After a click the keys belong to the game again, not to this button.
    if (event.detail > 0) made.blur();
    act();
  });
  return made;
}

/**
 * A small button that does nothing while it is marked as disabled.
 * @param {string} label
 * @param {string} icon
 * @param {() => void} act
 */
export function tool(label, icon, act) {
  /** @type {HTMLButtonElement} */
  const made = button(label, () => made.ariaDisabled !== "true" && act(), { icon, look: "icon-only" });
  return made;
}

/**
 * @param {HTMLButtonElement} target
 * @param {string} label
 * @param {string} [iconName]
 */
export function relabel(target, label, iconName) {
  if (target.textContent === label) return;
  if (target.classList.contains("icon-only")) target.title = label;
  fill(target, iconName && icon(iconName), element("span", { class: "label" }, label));
}

/**
 * @param {HTMLElement} target
 * @param {Record<string, number | string>} variables CSS variables, without their dashes
 */
export function setVariables(target, variables) {
  for (const [name, value] of Object.entries(variables)) {
    target.style.setProperty(`--${name}`, String(value));
  }
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Plays a short flourish, unless the user prefers none.
 * @param {Element} target
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {number} duration
 */
export function flourish(target, keyframes, duration) {
  if (!prefersStillness()) target.animate(keyframes, { duration, easing: "ease-out" });
}

/**
 * Tells a screen reader.
 * @param {string} text
 */
export function announce(text) {
  const announcer = find("#announcer", HTMLElement);
  if (announcer.textContent !== text) announcer.textContent = text;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}
