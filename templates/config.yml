# skilldelta's policy. Every key is optional, and a pull request is judged by this file as it is on the base branch.

# Where the skills are, and which to leave out. Globs are allowed.
paths: [.]
exclude: []

gate:
  # Set this to true to see the comments without blocking anyone.
  report-only: false
  # A new P0 always fails the check. You can add any-p0 and new-p1.
  fail-on: [new-p0]
  # min-score: { static: 70, rubric: 70 }
  # max-drop: { static: 10, rubric: 10 }

# A rule's priority: P0, P1, P2 or off. `skilldelta explain` lists the rules.
rules:
  # no-evals: off

# Findings that stay visible and do not count.
waivers:
  # - rule: undocumented-env
  #   path: skills/deploy
  #   reason: Every runner of ours sets this variable.
