name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install
        run: python -m pip install -e ".[test,packaging]"
      - name: Run the quick tests
        run: python -m pytest
      - name: Build the standalone folder
        run: python -m tools.standalone
      - name: Run a command in it
        run: dist/zmej/zmej words coach crane stone crane
      # An artifact loses the permission to run, and a tar file keeps it.
      - name: Pack it
        run: tar -czf "zmej-$RUNNER_OS.tar.gz" -C dist zmej
      - uses: actions/upload-artifact@v4
        with:
          name: zmej-${{ runner.os }}
          path: zmej-${{ runner.os }}.tar.gz
          if-no-files-found: error
