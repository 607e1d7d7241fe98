// The tokens by which a shared server knows this browser.

const TOKEN = /^[0-9a-f]{32}$/;

/** Takes the owner's token out of the address, where others could see it, and tells if it was there. */
export function claimOwnerLink() {
  const [kind, token = ""] = location.hash.split("/");
  if (kind !== "#owner" || !TOKEN.test(token)) return false;
  localStorage.setItem("owner-token", token);
  history.replaceState(null, "", location.pathname);
  return true;
}

/** The subprotocols to offer. The server answers with the role that it grants. */
export function credentials() {
  if (!TOKEN.test(localStorage.getItem("guest-token") ?? "")) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    localStorage.setItem(
      "guest-token",
      Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""),
    );
  }
  return ["owner", "guest"].flatMap((role) => {
    const token = localStorage.getItem(`${role}-token`) ?? "";
    return TOKEN.test(token) ? [role, `${role}.${token}`] : [role];
  });
}
