#!/usr/bin/env bash
# Builds the "next version" that the update tests deploy over dist/, into target/next-site.
# Its page has a mark and its wasm is optimised differently, so every file of code differs without a second compile.
set -euo pipefail
cd "$(dirname "$0")/.."

mkdir -p target/next-source
sed -e 's|<html |<html data-version="next" |' \
  -e '/data-trunk/s|href="|href="../../|' \
  -e 's|data-wasm-opt="."|data-wasm-opt="1"|' index.html >target/next-source/index.html
trunk build --quiet --release --dist target/next-site target/next-source/index.html
