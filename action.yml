name: skilldelta
description: Tells you what a pull request does to your agent skills, and fails only on blockers that it adds.
branding:
  icon: git-pull-request
  color: purple

# Only the token has a default here, since a default would always beat the config file.
inputs:
  github-token:
    description: The token for fetching the base, and for the comment and the check run. With a personal or an app token, the comment is that account's.
    default: ${{ github.token }}
  paths:
    description: Skills or folders of skills, from the repository's root, one a line or separated by commas, without globs. By default, the config file decides.
  config:
    description: The config file, which is read from the base branch. By default, .skilldelta.yml.
  mode:
    description: The job to do. By default, it follows the event. One of changes, all, comment, command, history, leaderboard, publish, plan, shard, merge and profile.
  report-only:
    description: '"true" reports blockers without failing the job. By default, the config file decides.'
  benchmark:
    description: '"true" benchmarks each touched skill that has a suite. By default, the config file decides.'
  judge:
    description: '"true" has a model score the rubric criteria that files cannot settle. By default, the config file decides.'
  triggers:
    description: '"false" leaves out the trigger tests, which otherwise run where a model is set and a description changes.'
  model:
    description: The model that runs the cases. For several, one a line or separated by commas.
  judge-model:
    description: The model that grades. By default, the first model.
  agent:
    description: An installed agent CLI that runs the cases in place of the built-in agent. One of claude-code, codex, openclaw and command. It is given the key, and never a fork's code.
  api-key:
    description: The key for the model's endpoint. If it is empty, as on a fork's pull request, no model is asked.
  base-url:
    description: The address of an endpoint that is compatible with OpenAI's. By default, OpenAI's own.
  cache:
    description: '"false" keeps no finished runs between jobs.'
  comment:
    description: '"false" writes no comment on the pull request.'
  review-comments:
    description: '"false" writes no comments on the changed lines.'
  check-run:
    description: '"false" creates no check run, and "true" warns if the token may not. By default, one is created where the token allows.'
  artifact:
    description: '"false" uploads no artifact with the report and the skill cards. Set that on Enterprise Server, which refuses one.'
  artifact-name:
    description: The artifact's name. By default, "skilldelta", with a suffix where paths, config or mode narrows or widens the check.
  working-directory:
    description: Where the repository is checked out, if actions/checkout was given a path.
  api-timeout:
    description: Seconds to wait for each answer from GitHub's API. By default, 20. An upload gets six times as long.
  shards:
    description: For the mode "plan", the most jobs to spread the skills over.
  shard:
    description: For the mode "shard", one entry of the plan's matrix.
  profile-mode:
    description: For the mode "profile", one of quick, standard and deep. By default, the config file decides.

outputs:
  passed:
    description: '"true" if the gate passed, or is report-only.'
  blockers:
    description: How many findings fail the gate, or would if it were not report-only. Empty if the check could not finish.
  report:
    description: The path of "report.json", outside the checkout. The skill cards are in "cards/" beside it.
  publishable:
    description: '"true" if every skill that was checked passes the publish gate.'
  matrix:
    description: From the mode "plan", a JSON array with one entry for each shard.
  site:
    description: From the modes "leaderboard" and "profile", the folder of the static site.
  grade:
    description: From the mode "profile", the agent's grade. Empty if it could not be measured.

runs:
  using: node24
  main: dist/action/index.js
