# The lints and the tests, on each push and pull request. `.ci/run` with no step runs everything else too.
name: test

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --component clippy,rustfmt && rustup default stable
      - run: .ci/run lints tests
