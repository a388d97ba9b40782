# In the repository's settings, under Pages, choose "GitHub Actions" as the source.
name: skilldelta leaderboard
on:
  push:
    branches: [main, master] # your default branch
  schedule:
    - cron: '23 4 * * *'
  workflow_dispatch:
# A newer run replaces a waiting one. Each branch has its own group, so a manual run elsewhere replaces nothing here.
concurrency: skilldelta-leaderboard-${{ github.ref }}
permissions: {}
jobs:
  leaderboard:
    runs-on: ubuntu-latest
    timeout-minutes: 60 # more than `benchmark.budget.minutes`
    permissions:
      contents: write # the history branch
      issues: write # the drop alert
    outputs:
      artifact: github-pages-${{ github.run_attempt }} # an output, because a re-run of `deploy` has a new number
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: skilldelta
        uses: skilldelta/skilldelta@v0
        with:
          mode: leaderboard
          # With a model and a key, it also benchmarks the skills.
          model: ${{ vars.SKILLDELTA_MODEL }}
          # No environment: it would log a deployment for each push. No pull request can start this workflow.
          api-key: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]
          base-url: ${{ vars.OPENAI_BASE_URL }}
      - uses: actions/upload-pages-artifact@v5
        with:
          name: github-pages-${{ github.run_attempt }} # Pages rejects two artifacts with the same name
          path: ${{ steps.skilldelta.outputs.site }}
  deploy:
    needs: leaderboard
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: skilldelta-pages # Pages accepts one deployment at a time
    permissions:
      pages: write # the site
      id-token: write # proves to Pages where the site came from
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
        with:
          artifact_name: ${{ needs.leaderboard.outputs.artifact }}
