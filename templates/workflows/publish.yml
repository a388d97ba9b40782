# Publishes a tag only if every skill in it passes the publish gate.
name: Publish skills
on:
  push:
    tags: ['v*']
permissions: {}
jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 60 # more than `benchmark.budget.minutes`
    permissions:
      contents: read
    outputs:
      publishable: ${{ steps.gate.outputs.publishable }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: gate
        uses: skilldelta/skilldelta@v0
        with:
          mode: publish

  publish:
    needs: gate
    if: needs.gate.outputs.publishable == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write # the release
    steps:
      # Put your own way of publishing here.
      - name: Create the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
