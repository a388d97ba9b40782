# Name the model under `benchmark.models` in .skilldelta.yml, and add the secret OPENAI_API_KEY.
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
concurrency: skilldelta-profile
permissions: {}
jobs:
  profile:
    runs-on: ubuntu-latest
    environment: skilldelta-profile # a secret kept here can be limited to the default branch
    permissions:
      contents: write # the history branch
    outputs:
      grade: ${{ steps.skilldelta.outputs.grade }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: skilldelta
        uses: skilldelta/skilldelta@v0
        with:
          mode: profile
          profile-mode: ${{ inputs.profile-mode }}
          api-key: ${{ secrets.OPENAI_API_KEY }}
          base-url: ${{ vars.OPENAI_BASE_URL }}
      # The chart is published even where an alert fails the job.
      - if: ${{ !cancelled() && steps.skilldelta.outputs.grade != '' }}
        uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ steps.skilldelta.outputs.site }}
  deploy:
    needs: profile
    if: ${{ !cancelled() && needs.profile.outputs.grade != '' }}
    runs-on: ubuntu-latest
    permissions:
      pages: write # the site
      id-token: write # shows Pages where the site came from
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
