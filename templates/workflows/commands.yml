name: skilldelta commands
on:
  issue_comment:
    types: [created]
jobs:
  command:
    if: github.event.issue.pull_request && startsWith(github.event.comment.body, '/skilldelta')
    runs-on: ubuntu-latest
    timeout-minutes: 60 # more than `benchmark.budget.minutes`
    permissions:
      contents: read
      pull-requests: write # the replies
      statuses: write # the status skilldelta/benchmark
      actions: write # for recheck; without that command, read is enough
    steps:
      # If the check sets paths, config or report-only, set the same values here.
      - uses: skilldelta/skilldelta@v0
        with:
          draft: true # so that a skill needs no suite
          model: ${{ vars.SKILLDELTA_MODEL }}
          # No environment: it would log a deployment for each comment. The Action checks the commenter's permission first.
          api-key: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]
          base-url: ${{ vars.OPENAI_BASE_URL }}
