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
      actions: write # recheck. Without that command, read is enough.
    steps:
      # Give it the same paths, config and report-only as the check, if that has any.
      - uses: skilldelta/skilldelta@v0
        with:
          model: ${{ vars.SKILLDELTA_MODEL }}
          # An environment would log a deployment for each comment. The Action checks who asks before it uses the key.
          api-key: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]
          base-url: ${{ vars.OPENAI_BASE_URL }}
