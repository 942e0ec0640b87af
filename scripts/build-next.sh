#!/usr/bin/env bash
# Builds the "next version" that the update tests deploy over dist/, into target/next-site. Arguments go to Trunk.
# Its page names another address, which makes it another build without a second compile.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/tools.sh
source scripts/tools.sh

PECINHAS_URL=https://next.example trunk --log warn build --dist target/next-site "$@"
