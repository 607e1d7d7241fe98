// What any screen may ask of the campaign.

/** @import { CampaignRequest } from "../messages" */

import { send } from "../port.js";

/** @param {CampaignRequest} request */
const ask = (request) => send({ type: "campaign", request });

export const showCampaign = () => ask({ type: "show" });

/** @param {string | null} world with none, the player's next */
export const playWorld = (world) => ask({ type: "play", world });

/**
 * @param {string} world a built-in one's name, or a saved game's number
 * @param {string | null} bot with none, the command line's or else the autopilot
 */
export const watchDemo = (world, bot = null) => ask({ type: "demo", world, bot });

export const playToday = () => ask({ type: "today" });
export const shareToday = () => ask({ type: "shareToday" });
/** The player's unfinished run, or else a new one. */
export const playRun = () => ask({ type: "run" });
export const startRun = () => ask({ type: "newRun" });
