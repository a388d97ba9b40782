# The pull-request check, spread over several jobs. Use it instead of skilldelta.yml, and require the job `skilldelta`.
name: skilldelta
on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
permissions:
  contents: read
  pull-requests: read # the waiver label
  actions: read # which commit that label was set on, and whether an earlier run is still benchmarking
jobs:
  plan:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    outputs:
      matrix: ${{ steps.plan.outputs.matrix }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: plan
        uses: skilldelta/skilldelta@v0
        with:
          mode: plan
          shards: 4

  shard:
    needs: plan
    if: needs.plan.outputs.matrix != '[]'
    runs-on: ubuntu-latest
    timeout-minutes: 75 # more than twice `benchmark.budget.minutes`, because it may wait for an earlier run
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.plan.outputs.matrix) }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: skilldelta/skilldelta@v0
        with:
          mode: shard
          shard: ${{ matrix.shard }}
          # For a benchmark, give `draft: true`, `model`, `api-key` and `base-url` here.

  skilldelta:
    needs: shard
    # GitHub counts a skipped job as passed, so this one must run even if the others fail.
    if: always()
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: write # the comment
      checks: write # the check run
      actions: read # which commit a waiver label was set on
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: skilldelta/skilldelta@v0
        with:
          mode: merge
