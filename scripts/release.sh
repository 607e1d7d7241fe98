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
scripts/licences.sh >"$folder/LIBRARY-LICENCES.txt"

tar -czf "$folder.tar.gz" -C "$built/dist" "$name"
echo "$folder.tar.gz"
