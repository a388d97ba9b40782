name: skilldelta
description: Tells you what a pull request does to your agent skills, and fails only on blockers that it adds.
branding:
  icon: git-pull-request
  color: purple

# Only the token has a default here, because a default would always override the config file.
inputs:
  github-token:
    description: The token used to fetch the base, write the comment and create the check run. With a personal or app token, the comment comes from that account.
    default: ${{ github.token }}
  paths:
    description: Skills or folders of skills, relative to the repository's root. Put one on each line, or separate them with commas. Globs are not supported. By default, the config file decides.
  config:
    description: The config file, which is read from the base branch. By default, .skilldelta.yml.
  mode:
    description: What to do. One of changes, all, comment, command, history, leaderboard, publish, plan, shard, merge or profile. By default, the event decides.
  report-only:
    description: '"true" reports blockers without failing the job. By default, the config file decides.'
  # generated evaluations
  benchmark:
    description: '"true" benchmarks each touched skill that has a suite. By default, the config file decides.'
  draft:
    description: '"true" has a model draft cases for each changed skill, and turns on "benchmark". By default, the config file decides.'
  triggers:
    description: '"false" turns off the trigger tests. By default, they run when a model is set and a description changes.'
  judge:
    description: '"true" has a model score the rubric criteria that a static check cannot. By default, the config file decides.'
  # end
  model:
    description: The model that runs the cases. For several models, put one on each line, or separate them with commas.
  judge-model:
    description: The model that grades. By default, the first model.
  agent:
    description: An installed agent CLI that runs the cases instead of the built-in agent. One of claude-code, codex, openclaw or command. It gets the API key, so it never runs on code from a fork.
  api-key:
    description: The API key for the model's endpoint. If it is empty, as on a pull request from a fork, no model is used.
  base-url:
    description: The URL of an OpenAI-compatible endpoint. By default, OpenAI's own.
  cache:
    description: '"false" turns off the cache that keeps finished runs between jobs.'
  comment:
    description: '"false" turns off the comment on the pull request.'
  review-comments:
    description: '"false" turns off the comments on changed lines.'
  check-run:
    description: '"false" turns off the check run. "true" warns if the token cannot create one. By default, one is created if the token allows it.'
  artifact:
    description: '"false" turns off the artifact with the report and the skill cards. Use this on Enterprise Server, which does not support the upload.'
  artifact-name:
    description: The artifact's name. By default, "skilldelta", with a suffix if paths or config is set, or if mode is "all".
  working-directory:
    description: Where the repository is checked out, if actions/checkout was given a path.
  api-timeout:
    description: Seconds to wait for each answer from GitHub's API. By default, 20. An upload gets six times as long.
  shards:
    description: For the mode "plan", the maximum number of jobs to spread the skills over.
  shard:
    description: For the mode "shard", one entry of the plan's matrix.
  profile-mode:
    description: For the mode "profile", one of quick, standard or deep. By default, the config file decides.

outputs:
  passed:
    description: '"true" if the gate passed, or is report-only.'
  blockers:
    description: How many findings fail the gate, or would if it were not report-only. Empty if the check could not finish.
  report:
    description: The path of "report.json", outside the checkout. The skill cards are in "cards/" next to it.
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
