name: Publish the page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/nof1seq
          key: toolchain-${{ hashFiles('wasm/toolchain.mjs') }}
      - id: site
        uses: actions/configure-pages@v5
      - run: npm run build
        env:
          VITE_PUBLIC_ADDRESS: ${{ steps.site.outputs.base_url }}/
      - run: mkdir site && cp dist/index.html dist/bundled-licences.md LICENSE THIRD-PARTY-NOTICES.md site/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
