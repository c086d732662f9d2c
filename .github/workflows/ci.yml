name: CI

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The oldest system that the archive runs on is the one that it is built on.
    container: swift:6.3-bookworm
    timeout-minutes: 45
    steps:
      - run: apt-get update -qq && apt-get install -y -qq make
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - run: make check-install
      - uses: actions/upload-artifact@v4
        with:
          name: flowsim-linux
          path: .build/dist/*.tar.gz
          include-hidden-files: true
          if-no-files-found: error

  macos:
    runs-on: macos-26
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: make test
      - run: make check-install
      - uses: actions/upload-artifact@v4
        with:
          name: flowsim-macos
          path: .build/dist/*.tar.gz
          include-hidden-files: true
          if-no-files-found: error
