#!/usr/bin/env bash
# Builds the static site, and prints its folder. It needs Rust and openssl, and fetches the rest.
set -euo pipefail
cd "$(dirname "$0")/.."

built="${CARGO_TARGET_DIR:-target}"
mkdir -p "$built"
built="$(cd "$built" && pwd)"
target=wasm32-unknown-unknown
[ -d "$(rustc --print target-libdir --target "$target")" ] || rustup target add "$target" >&2

# The tool must be of the same version as the library.
library="$(cargo pkgid --locked wasm-bindgen)"
tools="$built/wasm-bindgen-${library##*@}"
[ -x "$tools/bin/wasm-bindgen" ] ||
    cargo install wasm-bindgen-cli --version "${library##*@}" --bin wasm-bindgen --root "$tools" \
        --debug --config profile.dev.debug=false

cargo rustc --locked --package browser --crate-type cdylib --profile site --target "$target" \
    --target-dir "$built/wasm"

site="$built/dist/site"
files="$site/files"
rm -rf "$site"
mkdir -p "$site"
cp -R page/src "$files"
cp -R page/site/worker "$files"
cp -R crates/race/players/weights "$files/worker/networks"
"$tools/bin/wasm-bindgen" --target web --no-typescript --remove-name-section --remove-producers-section \
    --out-dir "$files/worker" "$built/wasm/$target/site/browser.wasm"
cp -R page/site/{icons,manifest.json,opened-as-file.js} LICENSE "$site"
scripts/licences.sh --package browser --target "$target" >"$site/LIBRARY-LICENCES.txt"
find "$site" \( -name '*.d.ts' -o -name '.*' \) -type f -delete

scripts/seal-site.sh "$site"
echo "$site"
