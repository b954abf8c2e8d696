# This workflow has been checked with actionlint (`npm run interop`), but it has not been run on GitHub.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      # A failure on one system should not hide the results on the others.
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: ["24"]
        include:
          # The oldest Node that package.json allows.
          - { os: ubuntu-latest, node: "20.19" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # This installs and builds first. The browser tests use the Chrome that GitHub's machines have.
      - run: npm test
