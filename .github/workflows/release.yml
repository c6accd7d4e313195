# A tag such as v0.1.0 makes a draft release, with an archive for each platform.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # Each is built where it runs. An older Ubuntu asks for an older glibc.
        include:
          - { runner: ubuntu-22.04, platform: linux-x86_64 }
          - { runner: ubuntu-22.04-arm, platform: linux-aarch64 }
          - { runner: macos-15, platform: macos-aarch64 }
          - { runner: macos-15-intel, platform: macos-x86_64 }
          - { runner: windows-2022, platform: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    env:
      PLATFORM: ${{ matrix.platform }}
      PROGRAM: target/release/ninefold${{ matrix.suffix }}
      RUSTUP_TOOLCHAIN: stable
    steps:
      # The program embeds text files, and the smoke test compares bytes.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - run: cargo build --locked --release
      - run: .ci/smoke "$PROGRAM"
      - name: Make the archive
        run: |
          version=$("$PROGRAM" --version | cut -d ' ' -f 2)
          if [ "$GITHUB_REF_TYPE" = tag ] && [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but the version is $version." >&2
            exit 1
          fi
          name=ninefold-$version-$PLATFORM
          .ci/archive "$PROGRAM" "$name"
          mkdir dist
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$name.zip" "$name"
          else
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum ninefold-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ninefold-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
