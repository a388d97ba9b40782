# How `skilldelta improve` rewrites a body. Unless stored outcomes rank them, the first strategy that matches the
# diagnosis is tried first, so those that remove text come before those that add it.
# Never rename an id: knowledge files store them.
strategies:
  - id: inline-missing-tool
    treats: [phantom-tooling]
    instructions: >-
      The skill tells the agent to run or read a file that is not there. Replace each such step with what the file was
      meant to do, as steps that the agent can carry out with its ordinary tools. Where the text does not show what the
      file did, remove the step. Name no file that is not in the list of files.

  - id: code-to-instructions
    treats: [library]
    instructions: >-
      The body is mostly source code, which the agent has to copy out before it can use it. Replace the code with the
      decisions that it stands for: the steps, their order, the thresholds and the edge cases. Keep a snippet only where
      the exact text matters.

  - id: slim-down
    treats: [too-heavy, redundant, reference-manual]
    instructions: >-
      Make the body much shorter. Cut background that a capable model already knows, repetition, history and praise.
      Keep every rule, name, command and format that is particular to this skill, one example, and the links to its
      files. Add nothing.

  - id: address-failed-checks
    treats: [failed-checks, feedback]
    instructions: >-
      Find what the failed checks and the reviewer's comments have in common, and fix the instruction that is missing,
      unclear or wrong. Write a general rule with its reason, so that it also helps with tasks that you have not seen.
      Prefer changing a sentence to adding one.

  - id: state-output-format
    treats: [no-output-structure]
    instructions: >-
      Say what a finished result looks like: its parts, their order, its length and where it is saved. Give a short
      template with placeholders, and one small example of your own invention.

  - id: make-concrete
    treats: [too-vague, failed-checks]
    instructions: >-
      Turn advice into numbered steps that each name an action and how to tell that it is done. Replace words such as
      "appropriate" and "properly" with the test that the agent should apply. End with a step that checks the result.

  - id: add-quick-path
    treats: [too-heavy, reference-manual]
    instructions: >-
      Open with a few lines that fully handle the commonest request. Then say when the rest is needed, so that a simple
      task skips the long procedure and reads no other file.
