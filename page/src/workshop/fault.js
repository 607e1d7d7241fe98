// Why a squirrel gave no usable answer.

/** @import { Fault } from "../messages" */

import { button, element } from "../shared/dom.js";

/**
 * @param {Fault} fault
 * @param {(line: number) => void} goToLine
 * @param {string} place the round and the squirrel
 */
export function faultCard(fault, goToLine, place) {
  const { line, advice, calls, printed } = fault;
  return element(
    "div",
    { class: "fault" },
    element(
      "div",
      { class: "fault-top" },
      element("p", {}, `${place}: `, element("strong", { class: "wrong" }, tellFault(fault))),
      line !== null && button(`Go to line ${line}`, () => goToLine(line)),
    ),
    advice && element("p", {}, advice),
    calls.length > 0 && element("p", { class: "faint" }, `Before that, ${calls.join(", and ")}.`),
    ...prints(printed),
  );
}

/** @param {string} printed */
export function prints(printed) {
  if (!printed) return [];
  return [
    element("p", { class: "faint" }, "Here it printed:"),
    element("pre", { class: "scrolls", tabindex: 0 }, printed),
  ];
}

/** @param {Fault} fault */
export function tellFault({ line, problem }) {
  return line === null ? problem : `Line ${line}: ${problem}`;
}
