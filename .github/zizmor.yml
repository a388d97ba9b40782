rules:
  unpinned-uses:
    config:
      policies:
        # A workflow that people paste has to be readable, and has to get fixes without being edited. The manual says
        # how to pin. Any action that is not named here must be pinned to a commit.
        actions/*: ref-pin
        skilldelta/skilldelta: ref-pin
        # It runs only in the CI job, which has no secret and may only read.
        mamba-org/setup-micromamba: ref-pin
