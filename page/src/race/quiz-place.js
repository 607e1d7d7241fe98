// How far "Try again" has come, which lasts through closing it and through a reload.

/** @import { QuizView, Showing } from "../messages" */

import { send } from "../port.js";
import { screenMemory } from "../shared/storage.js";

/** Whether it was open when this connection's screen was last left. */
let isToReopen = false;

export function startQuiz() {
  const { found, shown } = JSON.parse(screenMemory.get("quiz") || "{}");
  send({ type: "tryAgain", request: { type: "start", found: found ?? [], shown: shown ?? false } });
}

/** @param {QuizView} view */
export function keepPlace({ stage, found }) {
  const place = { found: stage === "right" ? [...found, true] : found, shown: stage === "shown" };
  screenMemory.set("quiz", stage === "over" ? "" : JSON.stringify(place));
  screenMemory.set("quiz-open", stage !== "over");
}

export function noteClosed() {
  screenMemory.set("quiz-open", false);
}

/** @param {boolean} isFirst whether the new screen is the first of its connection */
export function noteQuizScreen(isFirst) {
  isToReopen = isFirst && screenMemory.get("quiz-open") === "true";
}

/**
 * Reopens it once the coach is ready, and forgets it when a race is under way again.
 * @param {Showing} showing
 */
export function followRace({ view, isReplay }) {
  const race = view.screen === "room" ? view.race : view.screen === "race" ? view : null;
  if (isToReopen && (view.screen === "room" || (race && race.players[0].chance !== null))) {
    isToReopen = false;
    startQuiz();
  } else if (race && !isReplay && !race.ranking && screenMemory.get("quiz")) screenMemory.set("quiz", "");
}
