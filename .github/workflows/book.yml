# Publishes the web book. In the repository's settings, set Pages > Source to "GitHub Actions".
name: Book

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/cache@v4
        with:
          path: book/_build/recordings
          key: recordings-${{ github.sha }}
          restore-keys: recordings-
      - run: make book
      - name: Check the pages in Chrome
        run: make test-all FLAGS=tests/book
        env:
          BOOK_HTML: book/_build/html
          CHROMIUM: /usr/bin/google-chrome
      - uses: actions/upload-pages-artifact@v3
        with:
          path: book/_build/html

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
