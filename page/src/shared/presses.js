// A control acts only on a press that began after it took on its meaning.

/** About as long as people need to notice a change, and longer than a double tap's gap. */
const NOTICE_MS = 400;
/** How far apart the two taps of a double tap may land. */
const SAME_SPOT_PX = 30;
/** A click that follows a key this closely was made by it. Any other is a screen reader's. */
const KEY_CLICK_MS = 50;

/**
 * A press, and when the runs began that it is part of. A run has no gap of `NOTICE_MS`.
 * @typedef {object} Press
 * @property {string | undefined} key
 * @property {number} x
 * @property {number} y
 * @property {number} began
 * @property {number} lastSeen
 * @property {number} runBegan of keys, or else of pointers
 * @property {number} repeatsBegan of presses on this spot or key
 */

/** For each way in which controls can change, whether a press was meant for what they are now. */
const IS_MEANT = {
  /** In answer to a press, so only a repeat of that press is in doubt. @type {Test} */
  answer: (press, at) => press.repeatsBegan > at,
  /** Unasked, perhaps under fingers that are busy with something else. @type {Test} */
  surprise: (press, at) => press.runBegan > at && press.began > at + NOTICE_MS,
  /** A press would do little harm, so tapping on is allowed after a moment. @type {Test} */
  slight: (press, at) => press.began > at + NOTICE_MS,
};

/** @typedef {(press: Press, at: number) => boolean} Test */
/** @typedef {keyof typeof IS_MEANT} Change */

/** @type {WeakMap<Element, { change: Change, at: number, timer: number }>} */
const changes = new WeakMap();
/** @type {Press | undefined} */
let press;

/**
 * Notes that the controls in `area` have just appeared, moved or changed what they do.
 * @param {HTMLElement} area
 * @param {Change} change
 */
export function changed(area, change) {
  clearTimeout(changes.get(area)?.timer);
  area.dataset.changed = change;
  const timer = setTimeout(() => delete area.dataset.changed, NOTICE_MS);
  changes.set(area, { change, at: performance.now(), timer });
}

/**
 * Whether the latest press may act on `control`.
 * @param {Element | null} control
 * @returns {boolean}
 */
export function isMeant(control) {
  if (!control || !press) return true;
  const last = changes.get(control);
  return (!last || IS_MEANT[last.change](press, last.at)) && isMeant(control.parentElement);
}

/** Stops every pointer's press and every click that was not meant. Game keys ask for themselves. */
export function guardPresses() {
  /** @type {<Type extends keyof WindowEventMap>(type: Type, act: (event: WindowEventMap[Type]) => void) => void} */
  const on = (type, act) => addEventListener(type, act, { capture: true });
  on("pointerdown", (event) => {
    begin(event.timeStamp, undefined, event.clientX, event.clientY);
    stopUnlessMeant(event);
  });
  on("keydown", (event) => (event.repeat ? goOn(event) : begin(event.timeStamp, event.code, 0, 0)));
  on("pointerup", goOn);
  on("keyup", goOn);
  on("click", (event) => {
    const isByKey = press?.key !== undefined && event.timeStamp - press.lastSeen < KEY_CLICK_MS;
    if (event.detail > 0 || isByKey) stopUnlessMeant(event);
  });
}

/**
 * @param {number} time
 * @param {string | undefined} key
 * @param {number} x
 * @param {number} y
 */
function begin(time, key, x, y) {
  const isSameHand = (key === undefined) === (press?.key === undefined);
  const run = press && isSameHand && time - press.lastSeen < NOTICE_MS ? press : undefined;
  const isRepeat = run && run.key === key && Math.hypot(x - run.x, y - run.y) < SAME_SPOT_PX;
  const [runBegan, repeatsBegan] = [run?.runBegan ?? time, isRepeat ? run.repeatsBegan : time];
  press = { key, x, y, began: time, lastSeen: time, runBegan, repeatsBegan };
}

/** @param {Event} event */
function goOn({ timeStamp }) {
  if (press) press.lastSeen = timeStamp;
}

/** @param {Event} event */
function stopUnlessMeant(event) {
  if (!(event.target instanceof Element) || isMeant(event.target)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
