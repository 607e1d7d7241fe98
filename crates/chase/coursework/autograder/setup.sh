#!/usr/bin/env bash
# Gradescope runs this once, as it builds the autograder.
set -euo pipefail
cd "$(dirname "$0")"
[ ! -d source ] || cd source
language=@LANGUAGE@

# Installs the Ubuntu package $2, unless the program $1 is there.
need() {
    command -v "$1" >/dev/null && return
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "$2"
}

case $language in
    java) need javac default-jdk-headless ;;
    python) need python3 python3 ;;
    rust) need rustc rustc && need cc build-essential ;;
esac

[ ! -f native.abi3.so ] || need python3 python3
[ ! -f hedgerow ] || chmod +x hedgerow
if ! ./hedgerow --version; then
    echo "This zip has no build of Hedgerow that runs here. Its README.txt says how to add one." >&2
    exit 1
fi

# Grading the empty starter fails if a right squirrel cannot be built and run.
trial="$(mktemp -d)"
trap 'rm -rf "$trial"' EXIT
./hedgerow new squirrel --lang "$language" "$trial" >/dev/null
./hedgerow squirrels grade "$trial" --lang "$language" >/dev/null
