# shellcheck shell=bash
# Finds or installs the tools that ./dev runs. What it installs lives in a per-user cache, which every clone shares.

readonly CONDA_RUST=1.96.0 TRUNK=0.21.14 BINARYEN=121 ESBUILD=0.28.0
readonly CACHE="${PECINHAS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/pecinhas}"
# A tool is in the cache only because the machine's own would not do, so the cache comes first.
for folder in conda trunk binaryen esbuild linters node geckodriver tools; do
  PATH="$CACHE/$folder/bin:$PATH"
done
export TRUNK_SKIP_VERSION_CHECK=true
# Any text in NO_COLOR asks for plain output, but Trunk stops at all but "true" and "false".
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

say() { printf '\n==> %s\n' "$*"; }
die() { printf '\n./dev: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null; }

# at_least WANTED COMMAND...: whether the first version number that COMMAND prints is WANTED or later.
at_least() {
  local found
  found=$("${@:2}" 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p) || return 1
  [ "$(printf '%s\n' "$1" "$found" | sort -V | sed -n 1p)" = "$1" ]
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local conda
  for conda in micromamba mamba conda; do
    have "$conda" || continue
    say "Installing ${*:2} from conda-forge into $CACHE/$1"
    "$conda" create --quiet --yes --prefix "$CACHE/$1" --override-channels --channel conda-forge "${@:2}" && hash -r
    return
  done
  return 1
}

# Unoptimised, because it runs for seconds and would compile for minutes.
trunk_from_crates() {
  say "Compiling Trunk $TRUNK into $CACHE/tools (a few minutes, once)"
  local install=(cargo install trunk --version "$TRUNK" --debug --force --root "$CACHE/tools")
  # Without this macro, the libdeflate in Trunk's lock file asks for a CPU feature that GCC 16 has dropped.
  { CFLAGS="${CFLAGS:-} -D__EVEX512__" "${install[@]}" --locked || "${install[@]}"; } && hash -r
}

# from_npm PACKAGE VERSION
from_npm() {
  have npm || return 1
  say "Installing $1 $2 with npm into $CACHE/$1"
  npm install --loglevel=error --global --prefix "$CACHE/$1" "$1@$2" && hash -r
}

# from_apt PACKAGE...: only where that needs no password.
from_apt() {
  have apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo --non-interactive "${as_root[@]}")
  "${as_root[@]}" true 2>/dev/null || return 1
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

rust_version() { sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml; }
have_rust() { at_least "$(rust_version)" rustc --version; }
have_wasm_target() { [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; }
rust_from_conda() { from_conda conda "rust=$CONDA_RUST" "rust-std-wasm32-unknown-unknown=$CONDA_RUST"; }

need_cargo() {
  have_rust || rust_from_conda ||
    die "Rust $(rust_version) or later is needed. Get it from https://rustup.rs, or run: rustup update"
}

need_wasm_tools() {
  need_cargo
  have_wasm_target || { have rustup && rustup target add wasm32-unknown-unknown && have_wasm_target; } ||
    rust_from_conda || die "Rust's wasm32-unknown-unknown target is needed. Install rustup or micromamba."

  at_least "$TRUNK" trunk --version || from_conda trunk "trunk=$TRUNK" || trunk_from_crates ||
    die "Trunk $TRUNK or later is needed: see https://trunkrs.dev"

  [[ "$(wasm-opt --version 2>/dev/null)" == *"version $BINARYEN"* ]] || from_conda binaryen "binaryen=$BINARYEN" ||
    say "Leaving wasm-opt $BINARYEN for Trunk to download"

  at_least 0.21 esbuild --version || from_conda esbuild "esbuild=$ESBUILD" || from_npm esbuild "$ESBUILD" ||
    die "esbuild 0.21 or later is needed: see https://esbuild.github.io/getting-started/"

  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ]; then
    say "Compiling wasm-bindgen $bindgen into $CACHE/tools (once)"
    cargo install --locked --force --path xtask/bindgen --profile tool --root "$CACHE/tools" && hash -r
  fi
}

need_linters() {
  { have shellcheck && have actionlint; } || from_conda linters shellcheck actionlint ||
    die "shellcheck and actionlint are needed. Install them with your package manager, or install micromamba."
}

need_node_packages() {
  at_least 20.19 node --version || from_conda node "nodejs>=22" ||
    die "Node.js 20.19 or later is needed for the checks: see https://nodejs.org"
  if ! cmp -s package-lock.json node_modules/.installed-from; then
    say "Installing the Node.js packages"
    npm ci --loglevel=error
    cp package-lock.json node_modules/.installed-from
  fi
}

need_chromium() {
  need_node_packages
  # Ubuntu's package is only a launcher for a snap, which Playwright can't drive.
  node tests/browser/support/chromium.js >/dev/null ||
    { grep -qs '^ID=debian' /etc/os-release && { from_apt chromium-headless-shell || from_apt chromium; }; } ||
    npx playwright install chromium ||
    die "Chromium or Chrome is needed. Install one, or set CHROMIUM to its path."
  # The layout tests measure text, so it should be in the font of an Android phone.
  ! have apt-get || [ -d /usr/share/fonts/truetype/roboto ] || from_apt fonts-roboto-unhinted fonts-noto-color-emoji ||
    say "Without Roboto, some layout tests may fail"
  have nginx || [ -x /usr/sbin/nginx ] || from_apt nginx-light || say "Without nginx, its hosting tests are skipped"
}

need_other_browsers() {
  need_node_packages
  { have firefox || have firefox-esr; } || from_apt firefox-esr || die "Firefox is needed."
  have geckodriver || from_conda geckodriver geckodriver || die "geckodriver is needed."
  { have WebKitWebDriver && have xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth ||
    die "WebKitGTK's WebKitWebDriver and xvfb-run are needed."
}
