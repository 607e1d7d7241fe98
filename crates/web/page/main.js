// Shows whichever screen the server describes, and keeps the address in step with it.

/** @import { Reply, Showing } from "./messages" */

import { showCampaign } from "./campaign/requests.js";
import { CampaignScreen } from "./campaign/screen.js";
import { ChaseScreen } from "./chase/screen.js";
import { EditorScreen } from "./editor/screen.js";
import { GardenScreen } from "./garden/screen.js";
import { HomeScreen } from "./home/screen.js";
import { showReview } from "./race/review.js";
import { showRulesCheck } from "./race/rules.js";
import { RaceScreen } from "./race/screen.js";
import { showRooms } from "./room/friends.js";
import { RoomScreen } from "./room/screen.js";
import { closeDialogs, openDialog } from "./shared/dialog.js";
import { button, element, find, toast } from "./shared/dom.js";
import { acceptDrops, download, showFindings } from "./shared/files.js";
import { claimOwnerLink } from "./shared/identity.js";
import { TopBar } from "./shared/top-bar.js";
import { connect, send } from "./socket.js";

const SCREENS = {
  home: HomeScreen,
  race: RaceScreen,
  room: RoomScreen,
  chase: ChaseScreen,
  garden: GardenScreen,
  campaign: CampaignScreen,
  editor: EditorScreen,
};

/** @type {{ opening: number, screen: InstanceType<(typeof SCREENS)[keyof typeof SCREENS]> } | undefined} */
let current;

/** Asks for what the address names, such as `#game/7` or `#room/CODE`, or else for the home screen. */
function followAddress() {
  if (claimOwnerLink()) return location.reload();
  if (location.hash.startsWith("#room/"))
    return send({ type: "room", request: { type: "enter", code: location.hash.slice(6, 40) } });
  const [, kind, number] = location.hash.match(/^#(game|replay)\/(\d{1,15})$/) ?? [];
  if (kind) send({ type: kind === "game" ? "resume" : "replay", id: Number(number) });
  else if (location.hash === "#campaign") showCampaign();
  else if (location.hash === "#edit/world") send({ type: "edit", kind: "world" });
  else if (location.hash === "#edit/board") send({ type: "edit", kind: "board" });
  else send({ type: "home" });
}

/** @param {Showing} showing */
function updateAddress({ view, id, isReplay, trial }) {
  let hash = id === null ? "#unsaved" : `#game/${id}`;
  if (view.screen === "home") hash = "";
  if (view.screen === "campaign") hash = "#campaign";
  if (view.screen === "room") hash = `#room/${view.code}`;
  if (isReplay) hash = location.hash.startsWith("#replay") ? location.hash : "#replay";
  if (view.screen === "editor") hash = `#edit/${view.kind}`;
  if (trial) hash = `#edit/${trial}`;
  if (hash === location.hash) return;
  // Only leaving home adds to the history, so Back always leads there.
  if (location.hash === "") history.pushState(null, "", hash);
  else history.replaceState(null, "", hash || location.pathname);
}

/** @param {Showing} showing */
function show(showing) {
  if (current?.opening !== showing.opening) {
    closeDialogs();
    current = { opening: showing.opening, screen: new SCREENS[showing.view.screen]() };
    find("main", HTMLElement).replaceChildren(current.screen);
    find("top-bar", TopBar).show(showing);
    document.body.dataset.screen = showing.view.screen;
    scrollTo(0, 0);
  }
  current.screen.show(showing);
  updateAddress(showing);
  if (showing.vacancy) askWhoTakesOver(...showing.vacancy);
  const trouble = find("#trouble", HTMLElement);
  trouble.hidden = showing.trouble === null;
  if (trouble.textContent !== showing.trouble) trouble.textContent = showing.trouble;
}

/**
 * @param {string} question
 * @param {string[]} offers
 */
function askWhoTakesOver(question, offers) {
  /** @param {string} offer */
  const fill = (offer) => {
    closeDialogs();
    send({ type: "fill", offer });
  };
  openDialog(
    "A seat is empty",
    [element("p", {}, question)],
    offers.map((offer) => button(offer, () => fill(offer))),
  );
}

/** @param {Reply} reply */
function received(reply) {
  switch (reply.type) {
    case "show":
      return show(reply);
    case "review":
      return showReview(reply);
    case "rules":
      return showRulesCheck(reply);
    case "rooms":
      return showRooms(reply.rooms);
    case "editor":
      return current?.screen instanceof EditorScreen && current.screen.receive(reply.reply);
    case "notice":
      return toast(reply.text);
    case "findings":
      return showFindings(reply.file, reply.accepted, reply.findings);
    case "download":
      return download(reply.name, reply.text);
  }
}

claimOwnerLink();
connect({
  received,
  opened() {
    current = undefined;
    find("#offline", HTMLElement).hidden = true;
    followAddress();
  },
  closed() {
    find("#offline", HTMLElement).hidden = false;
  },
});
addEventListener("hashchange", followAddress);
acceptDrops();
