name: skilldelta comment
on:
  # This trigger is safe here: the job has no checkout, no artifact and no API key, and runs no pull request code.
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
      # If the check sets paths, config, report-only or draft, set the same values here.
      - uses: skilldelta/skilldelta@v0
