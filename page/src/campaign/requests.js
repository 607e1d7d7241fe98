// What any screen may ask of the campaign.

/** @import { CampaignRequest } from "../messages" */

import { send } from "../port.js";

/** @param {CampaignRequest} request */
const ask = (request) => send({ type: "campaign", request });

export const showCampaign = () => ask({ type: "show" });

/** @param {string | null} world with none, the player's next */
export const playWorld = (world) => ask({ type: "play", world });

/** @param {string} world */
export const watchDemo = (world) => ask({ type: "demo", world });
