# Pushing a tag such as v1.2.0 puts the site on GitHub Pages, and the programs in a release of that name.
name: Publish

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency: publish

defaults:
  run:
    shell: bash

jobs:
  site:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown && rustup default 1.95
      # The site that is published is the one that has just been played in a browser.
      - run: bash .ci/browser
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/browser/sites/ours

  pages:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  programs:
    strategy:
      matrix:
        # A program that is built on an older Linux also runs on newer ones.
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      # The content's hash is part of every save, so line endings must be the same on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --locked --release --package eldritch-dungeon --package eldritch-codegen
      - name: Pack the game and the designer's tool
        run: |
          name=eldritch-$GITHUB_REF_NAME-$RUNNER_OS-$RUNNER_ARCH
          suffix=$([ "$RUNNER_OS" != Windows ] || echo .exe)
          mkdir "$name"
          cp "target/release/eldritch$suffix" "target/release/eldritch-content$suffix" README.md LICENSE-* "$name"
          tar -czf "$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v4
        with:
          name: programs-${{ matrix.os }}
          path: "*.tar.gz"

  release:
    needs: programs
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: programs-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.tar.gz --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
