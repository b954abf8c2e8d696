# This workflow has been checked with actionlint (`npm run interop`), but it has not been run on GitHub.
# CONTRIBUTING.md says what to set up first.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Packages are installed and run only in this job, which can write nothing.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: "24"
      # This installs and builds first.
      - run: npm test
      - name: Gather the site and the downloads
        run: |
          mkdir downloads
          npm pack --ignore-scripts --pack-destination downloads
          cp dist/cave-editor.html downloads
          cp -r dist/editor site
          cp downloads/* site
      - name: Install the tarball as the manual says
        run: |
          npm install --global --ignore-scripts --prefix "$RUNNER_TEMP/user" ./downloads/cave-*.tgz
          "$RUNNER_TEMP/user/bin/cave" validate caves
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: downloads

  # By default, GitHub lets only the main branch deploy to Pages, and a release runs on its tag.
  pages:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: downloads
      - run: gh release upload "$TAG" downloads/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
