// Shows whichever screen the session describes.

/** @import { Reply, Showing } from "./messages" */

import { followAddress, restoreAddress, updateAddress } from "./address.js";
import { CampaignScreen } from "./campaign/screen.js";
import { ChaseScreen } from "./chase/screen.js";
import { EditorScreen } from "./editor/screen.js";
import { GardenScreen } from "./garden/screen.js";
import { HomeScreen } from "./home/screen.js";
import { connect, send } from "./port.js";
import { showQuiz } from "./race/quiz.js";
import { followRace, noteQuizScreen } from "./race/quiz-place.js";
import { showReview } from "./race/review.js";
import { showRulesCheck } from "./race/rules.js";
import { RaceScreen } from "./race/screen.js";
import { RoomScreen } from "./room/screen.js";
import { closeDialogs, openDialog } from "./shared/dialog.js";
import { button, element, find } from "./shared/dom.js";
import { acceptDrops, download, showFindings } from "./shared/files.js";
import { showRaceGuide } from "./shared/guides.js";
import { claimOwnerLink, keepOwnerToken } from "./shared/identity.js";
import { showLinks } from "./shared/links.js";
import { banner, clearToast, toast } from "./shared/notices.js";
import { changed, guardPresses } from "./shared/presses.js";
import { browserMemory, screenMemory } from "./shared/storage.js";
import { TopBar } from "./shared/top-bar.js";
import { noteScreen } from "./site/updates.js";
import { SITE_VERSION } from "./site/version.js";
import { reconnect } from "./socket.js";
import { WorkshopScreen } from "./workshop/screen.js";

const BLOCKED =
  "This browser blocks site data. You can play, but a reload forgets your settings and drafts" +
  (SITE_VERSION ? "." : ", and on a shared server your games and your seat.");

const SCREENS = {
  home: HomeScreen,
  race: RaceScreen,
  room: RoomScreen,
  chase: ChaseScreen,
  garden: GardenScreen,
  campaign: CampaignScreen,
  editor: EditorScreen,
  workshop: WorkshopScreen,
};

/** @type {{ opening: number, screen: InstanceType<(typeof SCREENS)[keyof typeof SCREENS]> } | undefined} */
let current;

/** @param {Showing} showing */
function show(showing) {
  const [main, isNew] = [find("main", HTMLElement), current?.opening !== showing.opening];
  if (isNew) noteQuizScreen(!current);
  if (!current || isNew) {
    // The first screen of a connection is the one that was left.
    if (current) {
      screenMemory.clear();
      clearToast();
      banner("fault", null);
    }
    closeDialogs();
    current = { opening: showing.opening, screen: new SCREENS[showing.view.screen]() };
    document.body.dataset.screen = showing.view.screen;
    main.replaceChildren(current.screen);
    changed(document.body, "answer");
  }
  find("top-bar", TopBar).show(showing);
  current.screen.show(showing);
  updateAddress(showing);
  if (showing.vacancy && !document.querySelector("dialog.vacancy")) askWhoTakesOver(...showing.vacancy);
  banner("trouble", showing.trouble);
  followRace(showing);
  if (isNew) restoreScroll(main);
  noteScreen(showing.view.screen === "home" && showing.trouble === null);
}

/** @param {HTMLElement} main */
async function restoreScroll(main) {
  const [page, inMain] = ["page-scroll", "main-scroll"].map((key) => Number(screenMemory.get(key)));
  // The page is not its full length before its pictures have come.
  if (page + inMain > 0) await Promise.allSettled([...document.images].map((image) => image.decode()));
  scrollTo(0, page);
  main.scrollTo(0, inMain);
}

function noteScroll() {
  screenMemory.set("page-scroll", scrollY);
  screenMemory.set("main-scroll", find("main", HTMLElement).scrollTop);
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
  ).classList.add("vacancy");
}

/** @param {Reply} reply */
function received(reply) {
  switch (reply.type) {
    case "show":
      return show(reply);
    case "review":
      return showReview(reply);
    case "quiz":
      return showQuiz(reply);
    case "rules":
      return showRulesCheck(reply);
    case "raceGuide":
      return showRaceGuide(reply.cards);
    case "shared":
      keepOwnerToken(reply.token);
      return current?.screen instanceof HomeScreen && current.screen.offerRoom();
    case "editor":
      return current?.screen instanceof EditorScreen && current.screen.receive(reply.reply);
    case "notice":
      restoreAddress();
      return toast(reply.text);
    case "findings":
      restoreAddress();
      return showFindings(reply.file, reply.accepted, reply.findings);
    case "links":
      return showLinks(reply.links);
    case "download":
      return download(reply.name, reply.text);
  }
}

history.scrollRestoration = "manual";
guardPresses();
claimOwnerLink();
banner("blocked", browserMemory.isBlocked ? BLOCKED : null);
connect({
  received,
  opened() {
    if (current) noteScroll();
    current = undefined;
    followAddress();
  },
});
addEventListener("hashchange", () => (claimOwnerLink() && !SITE_VERSION ? reconnect() : followAddress()));
addEventListener("pagehide", noteScroll);
acceptDrops();
