# Runs the suite on every release of the matrix, and each night on the latest releases.
# To use it in another repository, set ASSAY and, if you have scenarios of your own, SCENARIOS.
name: Conformance matrix

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "23 4 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  ASSAY: "."      # what pip installs: a path, or git+URL@REF
  SCENARIOS: ""   # a folder of scenarios; empty for the bundled suite
  SHARDS: 2       # jobs for each release; GitHub allows 256 in all
  PYTHON: "3.11"

jobs:
  plan:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    outputs:
      sdks: ${{ steps.plan.outputs.sdks }}
      shards: ${{ steps.plan.outputs.shards }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }}
      - run: pip install "$ASSAY"
      - id: plan
        name: Choose the releases
        run: |
          case "$GITHUB_EVENT_NAME" in
            schedule) sdks=$(mcp-assay sdks --json latest ts:latest) ;;
            pull_request) sdks=$(mcp-assay sdks --json --ends) ;;
            *) sdks=$(mcp-assay sdks --json) ;;
          esac
          {
            echo "sdks=$sdks"
            echo "shards=[$(seq -s, "$SHARDS")]"
          } >> "$GITHUB_OUTPUT"

  test:
    name: ${{ matrix.sdk }}, shard ${{ matrix.shard }}
    needs: plan
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        sdk: ${{ fromJSON(needs.plan.outputs.sdks) }}
        shard: ${{ fromJSON(needs.plan.outputs.shards) }}
    env:
      SDK: ${{ matrix.sdk }}
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: python
        uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }}
      - if: startsWith(matrix.sdk, 'ts:')
        uses: actions/setup-node@v6
        with:
          node-version: 20
      - id: assay
        name: Install mcp-assay
        run: |
          pip install "$ASSAY"
          servers=$(python -c 'from mcp_assay.bundled import SERVERS; print(SERVERS)')
          echo "pins=$(cat "$servers"/*/adapter.yaml | sha256sum | cut -c1-16)" >> "$GITHUB_OUTPUT"
      - id: cache
        name: Restore the SDK's environment
        uses: actions/cache/restore@v5
        with:
          path: ~/.cache/mcp-assay
          key: mcp-assay-${{ runner.os }}-${{ runner.arch }}-${{ steps.python.outputs.python-version }}-${{ steps.assay.outputs.pins }}-${{ matrix.sdk }}
      - run: mcp-assay sdks --install "$SDK"
      - name: Save the SDK's environment
        if: steps.cache.outputs.cache-hit != 'true' && matrix.shard == 1 && !endsWith(matrix.sdk, 'latest')
        uses: actions/cache/save@v5
        with:
          path: ~/.cache/mcp-assay
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - run: mcp-assay run ${SCENARIOS:+"$SCENARIOS"} --sdk "$SDK" --shard "$SHARD/$SHARDS" --out reports
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: part-${{ strategy.job-index }}
          path: reports/results.json
          overwrite: true
          retention-days: 3

  report:
    needs: [plan, test]
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }}
      - run: pip install "$ASSAY"
      - uses: actions/download-artifact@v7
        with:
          pattern: part-*
          path: parts
      - run: mkdir -p parts  # there is none if no job left results
      - name: Merge the results, and require every release
        env:
          SDKS: ${{ needs.plan.outputs.sdks }}
        run: |
          mapfile -t expected < <(jq -r '.[] | "--expect=" + .' <<< "$SDKS")
          mcp-assay report parts "${expected[@]}" --out reports
      - name: Write the job summary
        if: ${{ !cancelled() && hashFiles('reports/summary.md') != '' }}
        run: cat reports/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: reports
          path: reports
          overwrite: true
