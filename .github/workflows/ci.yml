name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

env:
  # The minimum Rust version, as in Cargo.toml.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  all:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      # Ubuntu's Chromium is a snap, and the runner has Chrome.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v7
        with:
          # The API is compared with that of the last release.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - uses: actions/cache@v6
        with:
          path: ~/.cache/ninefold
          key: tools-${{ hashFiles('.ci/lint', '.ci/semver') }}
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: .ci/run

  arm:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: .ci/arm
