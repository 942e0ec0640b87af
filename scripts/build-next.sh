#!/usr/bin/env bash
# Builds the "next version" that the update tests deploy over dist/, into target/next-site.
# Its workers are optimised differently, which makes it another build without a second compile.
set -euo pipefail
cd "$(dirname "$0")/.."

trap 'rm -f .next.html' EXIT
sed 's|data-wasm-opt="."|data-wasm-opt="0"|' index.html >.next.html
trunk build --quiet --release --dist target/next-site .next.html
