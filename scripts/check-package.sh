#!/usr/bin/env bash
# Installs the terminal program as a stranger would, from the crate's archive and from Git, and runs every command.
set -euo pipefail
cd "$(dirname "$0")/.."

repository=$PWD
# Sharing the tests' build folder saves compiling the dependencies again.
target=$(cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/')
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cargo package --quiet --locked --allow-dirty --no-verify --package pecinhas --target-dir "$work"
cd "$work"
archive=$(echo package/pecinhas-*.crate)
size=$(wc -c <"$archive")
echo "The archive has $((size / 1000)) kB"
[ "$size" -lt 10000000 ] || { echo "That is over the limit of 10 MB" >&2; exit 1; }

install() { cargo install --quiet --locked --debug --force --root . --target-dir "$target" "$@"; }

# expect PATTERN INPUT ARGUMENT...
expect() {
  local output
  output=$(printf '%b' "$2" | bin/pecinhas "${@:3}")
  grep -Eq "$1" <<<"$output" || { printf 'pecinhas %s printed no "%s":\n%s\n' "${*:3}" "$1" "$output" >&2; exit 1; }
}

run_every_command() {
  [ "$(ls bin)" = pecinhas ] || { echo "More than pecinhas was installed" >&2; exit 1; }
  printf 'casar\nfalar\nremar\n' >list.txt
  echo '>ana: AACRS 8D CASAR +20 20' >game.gcg
  expect 'QUEIJO' 'yoqueiji\n' monta
  expect 'COMPUTADOR' 'computador\n' monta --words pt
  expect 'Player 1 wins' 'COMPUTER\nscience\n' duelo
  expect '_a_AR' 'remar\nfalar\nremar\n' palpite
  expect '^8D CASAR' '15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 RASAC\n' mosaico moves --words list.txt
  expect 'ana.8D CASAR' '' mosaico replay game.gcg
  expect 'correram.correr' '' define --lang pt correram
  expect '^house$' '' words --lang en --tier answers --length 5
  expect 'palpite-4' '' daily --lang pt --date 2027-03-01
  expect 'total [0-9]+' '' coach --answers list.txt --guesses list.txt --opener casar
  expect 'SCOWL' '' licenses
}

mkdir source
tar -xmf "$archive" -C source --strip-components 1
install --path source
rm -r source
run_every_command
echo "ok: installed from the archive"

if [ -e "$repository/.git" ]; then
  install --git "file://$repository" pecinhas
  run_every_command
  echo "ok: installed from the last commit"
fi
