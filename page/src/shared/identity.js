// The tokens by which a shared server knows this browser.

import { toast } from "./notices.js";
import { browserMemory, tabMemory } from "./storage.js";

const TOKEN = /^[0-9a-f]{32}$/;

/** Takes the owner's token out of the address, where others could see it, and tells if it was there. */
export function claimOwnerLink() {
  const [kind, token = ""] = location.hash.split("/");
  if (kind !== "#owner" || !TOKEN.test(token)) return false;
  tabMemory.set("claimed-token", token);
  history.replaceState(null, "", location.pathname);
  return true;
}

/**
 * Anyone can send an owner's link, so its token replaces the one kept only once the server has taken it.
 * @param {string} role What the server has granted.
 * @returns {boolean} Whether the connection stands. If not, it was made without the token kept.
 */
export function settleClaim(role) {
  const claimed = tabMemory.get("claimed-token");
  if (claimed === null) return true;
  tabMemory.remove("claimed-token");
  if (role === "owner") keepOwnerToken(claimed);
  else toast("That link does not hold this server's owner token.");
  return role === "owner";
}

/** @param {string} token */
export function keepOwnerToken(token) {
  browserMemory.set("owner-token", token);
}

/** The subprotocols to offer. The server answers with the role that it grants. */
export function credentials() {
  if (!TOKEN.test(browserMemory.get("guest-token") ?? "")) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    browserMemory.set(
      "guest-token",
      Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""),
    );
  }
  return ["owner", "guest"].flatMap((role) => {
    const claimed = role === "owner" ? tabMemory.get("claimed-token") : null;
    const token = claimed ?? browserMemory.get(`${role}-token`) ?? "";
    return TOKEN.test(token) ? [role, `${role}.${token}`] : [role];
  });
}
