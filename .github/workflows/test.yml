name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # Rust on Windows uses MSVC unless it is told otherwise.
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xauth libxcursor1
      - run: cargo test
      - name: Open real windows
        if: ${{ !cancelled() }}
        run: ${{ runner.os == 'Linux' && 'xvfb-run' || '' }} cargo test --test smoke -- --ignored
