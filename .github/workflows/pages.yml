name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 5 3 * *"  # monthly, as browsers and runners change under us
  workflow_dispatch:

permissions: {}

jobs:
  test:
    runs-on: ubuntu-24.04  # the names of the packages below are this release's
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # The runner has Chromium, and `make` fetches Firefox and actionlint.
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends libreoffice-calc-nogui webkit2gtk-driver xvfb
      - run: .ci/run

  build:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - id: pages
        uses: actions/configure-pages@v6
      - run: make site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          REPO_URL: ${{ github.server_url }}/${{ github.repository }}
      # A build that cannot fetch Pyodide goes on without it; a published one must not.
      - run: test -n "$(find site -name '*.wasm')"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: [test, build]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
