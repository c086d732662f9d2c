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

  # Linux builds with the toolchain's SwiftSyntax, and macOS with the newest that the range allows.
  oldest-swift-syntax:
    runs-on: ubuntu-24.04
    container: swift:6.3-bookworm
    timeout-minutes: 30
    env:
      FLOWSIM_SWIFT_SYNTAX_PACKAGE: 1
    steps:
      - run: apt-get update -qq && apt-get install -y -qq libedit-dev
      - uses: actions/checkout@v4
      - run: swift package resolve && swift package resolve swift-syntax --version 600.0.0
      - run: swift build

  homebrew:
    runs-on: macos-26
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git checkout -B main
      - run: brew tap-new --no-git ci/flowsim
      - run: >-
          sed "s|https://github.com/your-team/flowsim.git|file://$GITHUB_WORKSPACE/.git|"
          Tools/Homebrew/flowsim.rb > "$(brew --repository ci/flowsim)/Formula/flowsim.rb"
      - run: brew install --HEAD ci/flowsim/flowsim
      - run: brew test --HEAD ci/flowsim/flowsim
