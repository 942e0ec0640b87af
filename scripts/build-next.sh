#!/usr/bin/env bash
# Builds the "next version" that the update tests deploy over dist/, into target/next-site.
# Its wasm is optimised differently, so that every file of code differs without a second compile.
set -euo pipefail
cd "$(dirname "$0")/.."

trap 'rm -f .next.html' EXIT
sed 's|data-wasm-opt="."|data-wasm-opt="0"|' index.html >.next.html
trunk build --quiet --release --dist target/next-site .next.html
