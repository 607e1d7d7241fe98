#!/usr/bin/env bash
# Builds the Python package's wheel for this system, and prints its path.
# Its arguments go to `maturin build`.
set -euo pipefail
cd "$(dirname "$0")/.."

folder="${CARGO_TARGET_DIR:-$PWD/target}/dist"
licences=python/_hedgerow/LIBRARY-LICENCES.txt
trap 'rm -f "$licences"' EXIT

cargo fetch --locked --quiet
scripts/licences.sh --package python >"$licences"
rm -f "$folder"/hedgerow-*.whl
maturin build --release --out "$folder" "$@" >&2
echo "$folder"/hedgerow-*.whl
