#!/usr/bin/env bash
# Builds the static site, and prints its folder. It needs Rust, Node and openssl, and fetches the rest.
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

[ page/node_modules/.package-lock.json -nt page/package-lock.json ] ||
    npm ci --prefix page --no-audit --no-fund >&2

# Builds a crate, and puts it into a folder, under a name, with the script that binds it.
add_program() {
    cargo rustc --locked --package "$1" --crate-type cdylib --profile site --target "$target" \
        --target-dir "$built/wasm"
    "$tools/bin/wasm-bindgen" --target web --no-typescript --remove-name-section --remove-producers-section \
        --out-dir "$2" --out-name "$3" "$built/wasm/$target/site/$1.wasm"
}

site="$built/dist/site"
files="$site/files"
rm -rf "$site"
mkdir -p "$site"
cp -R page/src "$files"
# Comments and indentation would be a fifth of the page's download.
find "$files" \( -name '*.js' -o -name '*.css' \) -exec page/node_modules/.bin/esbuild --minify-whitespace \
    --charset=utf8 --log-level=warning --allow-overwrite --outbase="$files" --outdir="$files" {} +
cp -R page/site/worker "$files"
cp crates/race/players/network.bin "$files/worker"
add_program browser "$files/worker" browser
add_program workshop "$files/workshop" program
cp -R page/site/{icons,manifest.json,opened-as-file.js} LICENSE "$site"
scripts/licences.sh --package browser --package workshop --target "$target" >"$site/LIBRARY-LICENCES.txt"
node page/site/workshop/build.js "$site" "$files" >>"$site/LIBRARY-LICENCES.txt"
find "$site" \( -name '*.d.ts' -o -name '.*' \) -type f -delete

scripts/seal-site.sh "$site"
echo "$site"
