name: skilldelta comment
on:
  # This job checks nothing out, runs nothing of the pull request's, reads no artifact and has no model key.
  workflow_run: # zizmor: ignore[dangerous-triggers]
    workflows: [skilldelta]
    types: [completed]
jobs:
  comment:
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      (github.event.workflow_run.head_repository.full_name != github.repository ||
      startsWith(github.event.workflow_run.head_branch, 'dependabot'))
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: write # the comments
      actions: read # which commit a waiver label was set on
    steps:
      # Give it the same paths, config and report-only as the check, if that has any.
      - uses: skilldelta/skilldelta@v0
