# Builds the Linux archive, the Windows file and the site. A tag also attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  CARGO_TERM_COLOR: always

jobs:
  desktop:
    runs-on: ubuntu-latest
    # The archive needs a glibc as new as the one that it is built on, and Debian 12 has 2.36.
    container: rust:1-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - name: Install the libraries, MinGW and Wine
        run: |
          apt-get update
          apt-get install -y --no-install-recommends \
            libasound2 libudev1 gcc-mingw-w64-x86-64-win32 wine wine64 xvfb xdotool
          rustup target add x86_64-pc-windows-gnu
      - name: Build the Linux archive
        run: scripts/archive
      - name: Build the Windows file, and play it under Wine
        run: scripts/windows
        env:
          DUSKMAW_LINUX: target/release/duskmaw
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: target/duskmaw-*-linux.tar.gz
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: target/windows/duskmaw.exe
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: lts/*
      - name: Install Rust for WebAssembly
        run: |
          rustup update stable --no-self-update
          rustup target add wasm32-unknown-unknown
      - name: Build the site
        run: scripts/web
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: target/web
          include-hidden-files: true
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [desktop, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
      - name: Draft the release
        run: |
          (cd site && zip -qr ../duskmaw-web.zip .)
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Duskmaw $GITHUB_REF_NAME" \
            --notes "See CHANGELOG.md." linux/*.tar.gz windows/duskmaw.exe duskmaw-web.zip
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
