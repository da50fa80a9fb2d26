# Copy to .github/workflows/gate.yml, and set the repository variables FDEFORGE_GIT (the URL that
# fdeforge is installed from) and FDEFORGE_REV (the commit to install).
name: gate

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  # Shards merge only if they ran on the same Python.
  PYTHON_VERSION: "3.11.9"

jobs:
  install:
    runs-on: ubuntu-24.04
    steps:
      - id: cache
        uses: actions/cache@v4
        with:
          path: tool
          key: fdeforge-${{ vars.FDEFORGE_REV }}
      - if: steps.cache.outputs.cache-hit != 'true'
        env:
          GIT: ${{ vars.FDEFORGE_GIT }}
          REV: ${{ vars.FDEFORGE_REV }}
        run: |
          rustup update stable
          cargo +stable install --locked --root tool --git "$GIT" --rev "$REV" fdeforge
      - uses: actions/upload-artifact@v4
        with:
          name: tool
          path: tool/bin/fdeforge

  shard:
    needs: install
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ env.PYTHON_VERSION }}
      - uses: actions/download-artifact@v4
        with:
          name: tool
      - name: Allow user namespaces on this runner
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Gate one shard
        env:
          INDEX: ${{ matrix.shard }}
          COUNT: ${{ strategy.job-total }}
        # One shard admits nothing, so it exits 1 or 3. The verdict is left to the merge.
        run: |
          chmod +x fdeforge
          ./fdeforge gate scenarios --shard "$INDEX/$COUNT" --format json > "shard-$INDEX.json" ||
            test -s "shard-$INDEX.json"
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json

  verdict:
    needs: shard
    # A skipped job counts as passed, so this one runs even when a shard failed, and fails too.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    permissions:
      actions: read
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          pattern: "{tool,shard-*}"
          merge-multiple: true
      - name: Merge the shards
        run: |
          chmod +x fdeforge
          ./fdeforge merge shard-*.json --report gate-report --format markdown >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() && hashFiles('gate-report/report.json') != '' }}
        uses: actions/upload-artifact@v4
        with:
          name: gate-report
          path: gate-report
      - if: ${{ !cancelled() && hashFiles('gate-report/report.sarif') != '' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: gate-report/report.sarif
          category: fdeforge
