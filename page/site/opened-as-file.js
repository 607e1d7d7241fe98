// Browsers run no module from a file, so this is a plain script.
if (location.protocol === "file:") {
  document.body.dataset.screen = "none";
  document.body.textContent =
    "Hedgerow must come from a web server. To try it here, run python3 -m http.server in this folder, " +
    "and open http://localhost:8000.";
}
