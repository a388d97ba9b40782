name: skilldelta
on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
jobs:
  skilldelta:
    runs-on: ubuntu-latest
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
