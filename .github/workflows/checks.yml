name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Use the Rust of Cargo.toml, as each release brings new lints
        run: |
          source scripts/tools.sh
          rustup toolchain install "$(rust_version)" --profile minimal --component clippy,rustfmt
          rustup default "$(rust_version)"
      # Ubuntu has no package of Trunk or actionlint, so ./dev takes them from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/pecinhas
          key: tools-${{ hashFiles('scripts/tools.sh', 'Cargo.lock') }}
          restore-keys: tools-
      - uses: Swatinem/rust-cache@v2
      - run: ./dev test
