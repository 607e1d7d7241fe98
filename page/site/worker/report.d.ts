/** What the session's Worker tells the page. */
export type Report =
  | { type: "ready" }
  /** A list of replies. */
  | { type: "replies"; json: string }
  /** One of the page's messages has been dealt with. */
  | { type: "answered" }
  /** It could not start. */
  | { type: "unable"; reason: string }
  /** It has panicked, and must be replaced. */
  | { type: "failed"; reason: string };
