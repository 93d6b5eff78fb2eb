name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: The tag must be the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/nof1seq
          key: toolchain-${{ hashFiles('wasm/toolchain.mjs') }}
      - run: npm test
      - run: npm pack --ignore-scripts && cp dist/index.html nof1seq.html
      - run: >-
          gh release create "$GITHUB_REF_NAME" nof1seq.html nof1seq-*.tgz dist/bundled-licences.md --verify-tag
          --notes "Download nof1seq.html and open it in your browser. The tarball is the command line and the library."
        env:
          GH_TOKEN: ${{ github.token }}
