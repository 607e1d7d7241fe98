#!/usr/bin/env bash
# The last step of site.sh. It names the folder `files` after all that the site holds, and writes
# the two files that point into it: index.html and service-worker.js.
set -euo pipefail
source="$(cd "$(dirname "$0")/../page/site" && pwd)"
cd "$1"

hash_of() { openssl dgst -sha256 -binary "$1" | openssl base64; }
list_files() { find . -type f | cut -c 3- | LC_ALL=C sort; }

version="v-$({
    list_files | while read -r file; do echo "$file $(hash_of "$file")"; done
    cat "$source/head.html" "$source/service-worker.js"
} | openssl dgst -sha256 -r | cut -c 1-12)"
mv files "$version"
page="$(cat "$version/index.html")"
rm "$version/index.html"

# The workshop fetches Python for itself, when it is first opened.
kept="$(list_files | grep -v -e LICEN -e '^python-' | while read -r file; do echo "  \"$file\": \"$(hash_of "$file")\","; done)"
printf 'const VERSION = "%s";\nconst FILES = {\n%s\n};\n\n' "$version" "$kept" |
    cat - "$source/service-worker.js" >service-worker.js
sed -E -e "s/ (href|src)=\"/&$version\//" -e "s/<html /&data-site=\"$version\" /" \
    -e "/<title>/r $source/head.html" <<<"$page" >index.html
