name: skilldelta
description: Tells you what a pull request does to your agent skills, and fails only on blockers that it adds.
branding:
  icon: git-pull-request
  color: purple

# Only the token has a default here, since a default would always beat the config file.
inputs:
  github-token:
    description: The token for fetching the base, and for the comment and the check run.
    default: ${{ github.token }}
  paths:
    description: Skills or folders of skills to check, one a line or separated by commas. By default, all.
  config:
    description: The config file, which is read from the base branch. By default, .skilldelta.yml.
  mode:
    description: '"changes" compares touched skills with the base, and "all" checks every skill. By default, it follows the event.'
  report-only:
    description: '"true" reports blockers without failing the job. By default, the config file decides.'
  comment:
    description: '"false" writes no comment on the pull request.'
  check-run:
    description: '"false" creates no check run, and "true" warns if the token may not. By default, one is created where the token allows.'
  artifact:
    description: '"false" uploads no artifact with the report and the skill cards.'
  artifact-name:
    description: The artifact's name. By default, "skilldelta", with a suffix where paths, config or mode narrows or widens the check.
  working-directory:
    description: Where the repository is checked out, if actions/checkout was given a path.
  api-timeout:
    description: Seconds to wait for each answer from GitHub's API. By default, 20.

outputs:
  passed:
    description: '"true" if the gate passed, or is report-only.'
  blockers:
    description: How many findings fail the gate, or would if it were not report-only. Empty if the check could not finish.
  report:
    description: The path of report.json. The skill cards are in the same folder.
  publishable:
    description: '"true" if every skill that was checked passes the publish gate.'

runs:
  using: node24
  main: dist/action/index.js
