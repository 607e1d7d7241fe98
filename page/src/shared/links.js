// Sharing a game, a world, a board or a squirrel by link, and opening such a link.

/** @import { Link } from "../messages" */

import { openLink } from "../address.js";
import { send } from "../port.js";
import { closeDialogs, openDialog } from "./dialog.js";
import { button, element, relabel, tool } from "./dom.js";
import { toast } from "./notices.js";

const HEADINGS = {
  game: "This game, to watch",
  world: "This world, to play",
  board: "This board, to start afresh",
  squirrel: "This squirrel's code",
  day: "This day's garden, to play",
};

/** Some chat programs take no longer message. */
const LONG = 2000;

/** The game whose links were asked for last. @type {number | null} */
let sharedId = null;

/** @param {number | null} id of a saved game, or else the open one */
export function askForLinks(id) {
  sharedId = id;
  send({ type: "share", id });
}

/** @param {number | null} id of a saved game, or else the open one */
export function shareButton(id) {
  return tool("Share by link", "link", () => askForLinks(id));
}

/**
 * The link as text, and its button.
 * @param {string} link
 * @param {string | null} line what goes before it
 */
export function linkToCopy(link, line = null) {
  const whole = line ? `${line}\n${link}` : link;
  const text = element("p", { class: line ? "link with-line" : "link" }, whole);
  const [offer, done] = line ? ["Copy both", "Both are copied"] : ["Copy the link", "The link is copied"];
  const copy = async () => {
    getSelection()?.selectAllChildren(text);
    // Browsers offer the clipboard only to secure pages, which a home network's are not.
    const isCopied = await navigator.clipboard?.writeText(whole).then(
      () => true,
      () => false,
    );
    if (isCopied || document.execCommand("copy")) {
      relabel(copier, done);
      setTimeout(() => relabel(copier, offer), 3000);
    } else toast("The link is selected for you to copy.");
  };
  const copier = button(offer, copy);
  copier.ariaLive = "polite";
  return [text, copier];
}

/** @param {Link[]} links */
export function showLinks(links) {
  const isOnlyHere = ["localhost", "127.0.0.1"].includes(location.hostname);
  const hasGame = links.some(({ kind }) => kind === "game");
  openDialog("Share by link", [
    ...links.map(linkSection),
    element(
      "p",
      { class: "faint" },
      `The link itself holds everything${hasGame ? ", with the players' names" : ""}. Nothing is uploaded.`,
      isOnlyHere &&
        " It begins with this computer's address, so a friend pastes it into their own Hedgerow, under Your games.",
    ),
    hasGame &&
      element(
        "p",
        {},
        button("Download the record", () => send({ type: "export", id: sharedId }), { icon: "download" }),
      ),
  ]);
}

/** @param {Link} link */
function linkSection({ kind, fragment, refusal, line }) {
  const address = `${location.origin}${location.pathname}#${fragment}`;
  return element(
    "section",
    { class: "shared-link", "aria-label": HEADINGS[kind] },
    element("h3", {}, HEADINGS[kind]),
    ...(fragment ? linkToCopy(address, line) : [element("p", { class: "complaint" }, refusal)]),
    address.length > LONG &&
      element("small", { class: "faint" }, "It is long, and some chat programs may cut it."),
  );
}

/** For a link to another Hedgerow, or one that a phone would open outside the installed app. */
export function askForLink() {
  const field = element("input", {
    type: "text",
    "aria-label": "The link",
    required: true,
    autocomplete: "off",
  });
  const open = () => {
    if (!field.reportValidity()) return;
    closeDialogs();
    openLink(field.value);
  };
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    // Or it would go on to press the button that gets the focus back.
    event.preventDefault();
    open();
  });
  openDialog(
    "Open a link",
    [element("p", {}, "Paste the link of a game, a world, a board or a squirrel, from any Hedgerow."), field],
    [button("Open", open, { look: "primary" })],
  );
  field.focus();
}
