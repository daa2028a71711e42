// Offers to fetch the game's full tables, wherever something unknown is met.

import { ask } from "./api.js";
import { pick } from "./picker.js";
import { agrees, attempt, busy, button, tell } from "./widgets.js";

const HOW = "The community's mod inspector has them. Open github.com/larzm42/dom6inspector, or dom5inspector or dom4inspector, "
  + "and choose Code, then Download ZIP. You need not unpack it. The tables are kept for all later maps, "
  + "and a map that is open is made again with them, so it may change.";

/**
 * @param {string} id The empty node that holds the offer.
 * @param {boolean} isWanted @param {() => unknown} again Shows anew what the tables bear on. @returns {void}
 */
export function offerTables(id, isWanted, again) {
  const notice = html("div", { class: "notice", role: "status" });
  const keep = async () => {
    const path = await agrees("Know every unit, item and site", HOW, "Choose the zip…") && await pick("inspector");
    if (!path) return;
    const { answer } = await ask("keep-game-data", { path });
    await again();
    tell(notice, { done: answer });
    byId(id).append(notice);
  };
  const offer = button("Use the game's full tables…", () => busy(offer, () => attempt(notice, keep)));
  byId(id).replaceChildren(...isWanted ? [offer, notice] : []);
}
