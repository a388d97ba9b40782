# Pushing the tag v1.2.3 releases that commit, and moves v1, the tag that users' workflows follow.
name: Release
on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']
permissions:
  contents: read
jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  release:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # the release and the major tag
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version package.json)"
      - name: Check that the shipped workflow names this repository
        run: 'grep -qiF "uses: $GITHUB_REPOSITORY@" templates/workflows/skilldelta.yml'
      - name: Create the release, with the package attached
        run: gh release create "$GITHUB_REF_NAME" "$(npm pack --silent)" --verify-tag --generate-notes
      - name: Move the major tag
        run: |
          major=${GITHUB_REF_NAME%%.*}
          # Releases can overlap, and an older one must not take the tag back.
          newest=$(gh release list --json tagName --jq '.[].tagName' | { cat; echo "$GITHUB_REF_NAME"; } | grep "^${major}[.]" | sort -V | tail -n 1)
          [ "$newest" = "$GITHUB_REF_NAME" ] || exit 0
          commit=$(git rev-parse HEAD)
          refs=repos/$GITHUB_REPOSITORY/git/refs
          gh api --method PATCH "$refs/tags/$major" -f sha="$commit" -F force=true ||
            gh api "$refs" -f ref="refs/tags/$major" -f sha="$commit"
