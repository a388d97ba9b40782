# Runs this commit's own Action on the example skills.
name: Examples
on:
  push:
    branches: [main]
  pull_request:
  merge_group:
jobs:
  examples:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: write # the comment
      checks: write # the check run
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: skilldelta
        uses: ./
        with:
          paths: examples/skills
          mode: all
      - name: Require the examples to pass the publish gate
        env:
          PUBLISHABLE: ${{ steps.skilldelta.outputs.publishable }}
        run: test "$PUBLISHABLE" = true
