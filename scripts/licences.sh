#!/usr/bin/env bash
# Prints the notices of the libraries that go into a build, as their licences ask.
# Its arguments go to `cargo tree`.
set -euo pipefail

cargo tree --locked --edges normal,no-proc-macro --prefix none --no-dedupe --format '{p} {l}' "$@" | sort -u |
    while read -r library version licence; do
        for source in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$library-${version#v}"; do
            [ -d "$source" ] || continue
            printf '\n===== %s %s: %s\n\n' "$library" "$version" "$licence"
            find "$source" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copy*' \) -exec cat {} +
        done
    done
