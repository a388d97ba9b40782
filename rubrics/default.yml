# The default rubric. docs/scoring.md says how to extend or replace it.
# A criterion with neither `measure` nor `rules` needs a judge model, a benchmark or a reviewer.
extends: none

criteria:
  # After ISO 25010
  - id: completeness
    title: Completeness
    category: Functional suitability
    levels:
      4: It also covers the rare tasks, or says that they are out of scope.
      3: It covers every common task in its scope.
      2: It covers the main task and little around it.
      1: It covers a small part of what it promises.
      0: It does not do what its description promises.

  - id: correctness
    title: Correctness
    category: Functional suitability
    levels:
      4: Its results are right, and a check or an eval verifies them.
      3: No error is known, but nothing verifies the results.
      2: The main path is right, and some side paths are wrong.
      1: It has errors that a typical task would meet.
      0: Following it gives wrong results.

  - id: appropriateness
    title: Appropriateness
    category: Functional suitability
    measure: dependencies
    rules:
      [
        undocumented-dependency,
        not-executable,
        phantom-tooling,
        script-invocation,
        path-anchor,
        frontmatter-invalid,
        frontmatter-field,
        host-metadata,
        file-encoding,
      ]
    levels:
      4: It needs next to nothing, and works wherever it is installed.
      3: It needs a few things, or has a small obstacle to moving between hosts.
      2: It needs several things, or something undeclared, or works only on its author's set-up.
      1: It needs a long list of packages or programs.
      0: It cannot run as it is shipped.

  # After ISO 25010
  - id: fault-tolerance
    title: Fault tolerance
    category: Reliability
    measure: failure-handling
    levels:
      4: Failure is handled, with a retry or another way where one can help.
      3: Failure is expected and bounded, but there is no second try or other way.
      2: 'Little is planned for failure: a call can hang, or the text covers success only.'
      1: Work that can fail is done with no handling at all.
      0: It fails before it starts.

  - id: error-reporting
    title: Error reporting
    category: Reliability
    measure: error-messages
    levels:
      4: A failure is signalled, with a message written to help the reader put it right.
      3: A failure is explained or passed on, but a caller could miss it.
      2: A failure is signalled, but not explained.
      1: A failure gives a raw trace, or silence.
      0: It cannot get as far as reporting anything.

  - id: recoverability
    title: Recoverability
    category: Reliability
    levels:
      4: It resumes where it stopped, or has no work to lose.
      3: Most finished work is kept when it starts again.
      2: Starting again is safe, and repeats all the work.
      1: After an interruption, someone must clean up by hand.
      0: An interruption loses or corrupts work.

  - id: token-cost
    title: Token cost
    category: Performance and context
    measure: size
    levels:
      4: The instructions are within 2,500 tokens.
      3: They are within 5,000 tokens.
      2: They are within 8,000 tokens.
      1: They are within 12,000 tokens.
      0: They are over 12,000 tokens.

  - id: execution-efficiency
    title: Execution efficiency
    category: Performance and context
    levels:
      4: Every step, call and read serves the result.
      3: It is direct, with a little slack.
      2: It has some steps that add nothing.
      1: It repeats costly calls or reads far more than it uses.
      0: Most of the work that it orders is wasted.

  # After Shneiderman; Gerhardt-Powals
  - id: learnability
    title: Learnability
    category: Usability for the agent
    levels:
      4: The text alone is enough to succeed on the first try.
      3: The text is enough for nearly every task.
      2: The main task is clear, and the rest takes trial and error.
      1: An agent must guess, or read source code, to begin.
      0: An agent cannot tell what to do.

  - id: consistency
    title: Consistency
    category: Usability for the agent
    levels:
      4: One term and one convention serve each idea throughout.
      3: There is a stray term or option.
      2: There are several needless differences.
      1: Terms and conventions change from part to part.
      0: The instructions contradict each other.

  - id: feedback
    title: Feedback
    category: Usability for the agent
    levels:
      4: Each step says what success looks like and what comes next.
      3: Most steps say what to expect.
      2: The final outcome is clear, and the steps are not.
      1: The outcome must be inferred from side effects.
      0: Success and failure look the same.

  - id: error-prevention
    title: Error prevention
    category: Usability for the agent
    measure: precautions
    levels:
      4: It checks before it acts, and previews changes or warns of the likely mistakes.
      3: 'It has some precautions: a check, a warning or a preview.'
      2: It neither checks its input nor warns of likely mistakes.
      1: It changes things on unchecked input, with no preview.
      0: It leads straight into an error.

  # After Tognazzini; Norman
  - id: discoverability
    title: Discoverability
    category: Usability for people
    measure: help
    rules: [no-examples, unclosed-fence]
    levels:
      4: It has examples, and any script prints its usage.
      3: It has examples, but a script does not explain its own arguments.
      2: Its uses are described, with no sound example.
      1: Its uses can be found only by reading its source.
      0: Nothing says what it can do.

  - id: forgiveness
    title: Forgiveness
    category: Usability for people
    measure: second-chances
    levels:
      4: It offers a confirmation, a dry run or an undo.
      3: It looks before it writes, or keeps a copy.
      2: It changes files with no warning.
      1: It destroys the user's work with no warning and no way back.
      0: It cannot be run safely at all.

  # After ISO 25010; OpenSSF
  - id: credentials
    title: Credentials
    category: Security
    measure: credentials
    rules: [hardcoded-secret, undocumented-env, exfiltration]
    levels:
      4: It takes its credentials from the environment, and says so.
      3: Its credentials are handled well, with a small gap in the documentation.
      2: It needs a variable that it does not document, or sends a credential elsewhere.
      1: It asks for secrets to be stored or shown in the clear.
      0: It holds a secret, or has code that cannot be inspected.

  - id: input-validation
    title: Input validation
    category: Security
    measure: input-checks
    levels:
      4: It makes no injectable call, and checks what it is given.
      3: It makes no injectable call, but trusts its arguments.
      2: It builds commands from text, after some checks.
      1: Unchecked input can reach a shell or an evaluator.
      0: It runs code that cannot be inspected.

  - id: data-safety
    title: Data safety
    category: Security
    measure: guarded-writes
    rules: [hidden-text, remote-code, instruction-override, persistence, privilege-bypass]
    levels:
      4: It guards each change.
      3: It changes files without a check, within its task.
      2: It weakens a safeguard, or runs code that cannot be inspected.
      1: It puts data outside its task at risk.
      0: It hides what it does.

  # After ISO 25010
  - id: modularity
    title: Modularity
    category: Maintainability
    measure: structure
    rules: [library-as-skill]
    levels:
      4: Each section is short, and has one concern.
      3: It is divided, though coarsely.
      2: A long section mixes several concerns.
      1: Its parts are far too long to take in.
      0: It is one undivided mass.

  - id: modifiability
    title: Modifiability
    category: Maintainability
    levels:
      4: The place and the pattern for an addition are obvious.
      3: Most changes touch one place.
      2: A change is possible after reading all of it.
      1: One change must be repeated in many places.
      0: Any change means a rewrite.

  - id: testability
    title: Testability
    category: Maintainability
    measure: tests
    rules: [suite-invalid]
    levels:
      4: It ships tests or evals.
      3: It has checks that cover a part of it.
      2: It can only be tried by hand, or its evals cannot run.
      1: A right result is hinted at, and cannot be checked.
      0: Nothing says what a right result would be.

  - id: trigger-precision
    title: Trigger precision
    category: Agent-specific
    measure: description
    rules:
      [
        frontmatter-invalid,
        description-missing,
        description-short,
        description-unrelated,
        description-long,
        name-invalid,
      ]
    levels:
      4: It is shown to fire when it should, and only then.
      3: It has a usable description, but nothing shows how well that works.
      2: It does not say when to use the skill, is about something else, or some hosts refuse the listing.
      1: It fires on the wrong requests more often than on the right ones.
      0: There is no usable description.

  - id: progressive-disclosure
    title: Progressive disclosure
    category: Agent-specific
    measure: disclosure
    rules: [broken-reference, unused-file, reference-manual, limit-exceeded]
    levels:
      4: The instructions are short, and leave the detail to documents that they point to.
      3: Some detail could move out, or some file is never pointed to.
      2: Much detail loads with every use, or a pointer to it leads nowhere.
      1: Long detail loads with every use.
      0: Everything loads at once, at great length, or a needed document is gone.

  - id: composability
    title: Composability
    category: Agent-specific
    measure: machine-output
    levels:
      4: It has structured output and exit statuses.
      3: It has structured output or exit statuses, not both.
      2: Its output is text for people only.
      1: Its output mixes results with noise.
      0: It gives no output that can be used.

  - id: idempotency
    title: Idempotency
    category: Agent-specific
    levels:
      4: A second run is safe, and changes nothing that is already right.
      3: A second run is safe, and redoes work.
      2: A second run is safe only with care.
      1: A second run makes duplicates.
      0: A second run does damage.

  - id: escape-hatches
    title: Escape hatches
    category: Agent-specific
    measure: options
    levels:
      4: Its defaults can be overridden, and it says how or when.
      3: Some of its choices can be changed.
      2: It has one path, and says nothing of others.
      1: It forbids any departure from its one path.
      0: It cannot be run, let alone steered.
