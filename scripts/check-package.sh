#!/usr/bin/env bash
# Checks that the crate's archive is small enough for crates.io, and holds all that the terminal program needs.
set -euo pipefail
cd "$(dirname "$0")/.."

target=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)/package-check
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cargo package --quiet --locked --allow-dirty --no-verify --package pecinhas --target-dir "$work"
archive=$(echo "$work"/package/pecinhas-*.crate)
size=$(wc -c <"$archive")
echo "The archive has $((size / 1000)) kB"
[ "$size" -lt 10000000 ] || { echo "That is over the limit of 10 MB" >&2; exit 1; }

mkdir "$work/source"
tar -xmf "$archive" -C "$work/source" --strip-components 1
cd "$work"
cargo install --quiet --locked --debug --path source --root . --target-dir "$target"
rm -r source

# expect PATTERN INPUT ARGUMENT...
expect() {
  local output
  output=$(printf '%b' "$2" | bin/pecinhas "${@:3}")
  grep -Eq "$1" <<<"$output" || { printf 'pecinhas %s printed no "%s":\n%s\n' "${*:3}" "$1" "$output" >&2; exit 1; }
  echo "ok: pecinhas ${*:3}"
}

printf 'casar\nfalar\nremar\n' >list.txt
expect 'QUEIJO' 'yoqueiji\n' monta
expect 'CASA' 'casa\n' monta --words pt
expect 'COMPUTER|1' 'COMPUTER\nscience\n' duelo
expect '_a_AR' 'remar\nfalar\nremar\n' palpite
expect '^house$' '' words --lang en --tier answers --length 5
expect 'palpite-4' '' daily --lang pt --date 2027-03-01
expect 'total [0-9]+' '' coach --answers list.txt --guesses list.txt --opener casar
