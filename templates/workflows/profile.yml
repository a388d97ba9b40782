# Add the secret OPENAI_API_KEY, and name the model in the variable SKILLDELTA_MODEL.
# In the repository's settings, under Pages, choose "GitHub Actions" as the source.
name: skilldelta profile
on:
  schedule:
    - cron: '47 5 * * 1'
  workflow_dispatch:
    inputs:
      profile-mode:
        description: How thorough to be
        type: choice
        options: [standard, quick, deep]
# A newer run replaces a waiting one, so only runs that do the same work share a group.
concurrency: skilldelta-profile-${{ github.ref }}-${{ inputs.profile-mode }}
permissions: {}
jobs:
  profile:
    runs-on: ubuntu-latest
    timeout-minutes: 60 # more than `benchmark.budget.minutes`
    environment: skilldelta-profile # a secret kept here can be limited to the default branch
    permissions:
      contents: write # the history branch
    outputs:
      grade: ${{ steps.skilldelta.outputs.grade }}
      artifact: github-pages-${{ github.run_attempt }} # an output, because a re-run of `deploy` has a new number
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: skilldelta
        uses: skilldelta/skilldelta@v0
        with:
          mode: profile
          profile-mode: ${{ inputs.profile-mode }}
          model: ${{ vars.SKILLDELTA_MODEL }}
          api-key: ${{ secrets.OPENAI_API_KEY }}
          base-url: ${{ vars.OPENAI_BASE_URL }}
      # The chart is published even if an alert fails the job.
      - if: ${{ !cancelled() && steps.skilldelta.outputs.grade != '' }}
        uses: actions/upload-pages-artifact@v5
        with:
          name: github-pages-${{ github.run_attempt }} # Pages rejects two artifacts with the same name
          path: ${{ steps.skilldelta.outputs.site }}
  deploy:
    needs: profile
    if: ${{ !cancelled() && needs.profile.outputs.grade != '' }}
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
          artifact_name: ${{ needs.profile.outputs.artifact }}
