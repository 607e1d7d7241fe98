#!/usr/bin/env bash
# Builds the release archive for this system, and prints its path.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --release --locked
built="${CARGO_TARGET_DIR:-$PWD/target}"
binary="$built/release/hedgerow"
[ -f "$binary.exe" ] && binary="$binary.exe"
name="$("$binary" --version | tr ' ' -)-$(rustc --print host-tuple)"
folder="$built/dist/$name"

rm -rf "$folder"
mkdir -p "$folder/completions"
cp -R "$binary" LICENSE README.md docs "$folder"
"$binary" man-pages "$folder/man/man1"
"$binary" completions bash >"$folder/completions/hedgerow.bash"
"$binary" completions fish >"$folder/completions/hedgerow.fish"
"$binary" completions zsh >"$folder/completions/_hedgerow"
"$binary" completions powershell >"$folder/completions/_hedgerow.ps1"

# The libraries' licences ask that their notices go with the binary.
cargo tree --locked --edges normal,no-proc-macro --prefix none --no-dedupe --format '{p} {l}' | sort -u |
    while read -r library version licence; do
        for source in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$library-${version#v}"; do
            [ -d "$source" ] || continue
            printf '\n===== %s %s: %s\n\n' "$library" "$version" "$licence"
            find "$source" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copy*' \) -exec cat {} +
        done
    done >"$folder/LIBRARY-LICENCES.txt"

tar -czf "$folder.tar.gz" -C "$built/dist" "$name"
echo "$folder.tar.gz"
