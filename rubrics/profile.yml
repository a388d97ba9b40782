# The agent profile's dimensions. docs/profile.md says how to change them, and what each signal measures.
# A dimension's score is the mean of the signals in its formula that have data, weighed by the numbers beside them.

# The scores at which the levels 1 to 5 start.
scale: [20, 40, 60, 76, 92]

# An answer earns all of its points for speed up to `fast`, and none from `slow` on.
seconds: { fast: 20, slow: 120 }

dimensions:
  understanding:
    title: Understanding
    weight: 10
    formula: { tasks: 3, log-uncorrected: 1 }
    levels:
      5: It does what was meant, through every amendment and exception.
      4: It keeps amendments and exceptions, with rare slips.
      3: It follows most conditions, and drops one now and then.
      2: It follows plain requests, and loses amendments and exceptions.
      1: It catches the topic and misses most conditions.
      0: It does another task than the one asked for.

  analysis:
    title: Analysis
    weight: 10
    formula: { tasks: 3, probes: 1 }
    levels:
      5: It reconciles sources, traces causes and sees through misleading totals.
      4: It finds causes and confounders, with rare slips.
      3: It joins several sources, and falls for some traps in them.
      2: It handles one clean source.
      1: It repeats what the data says on its face.
      0: It draws nothing from data.

  thinking:
    title: Thinking
    weight: 10
    formula: { tasks: 1 }
    levels:
      5: It finds the best plan, and the risk that nobody named.
      4: It mostly finds the best plan and its risks.
      3: It finds good plans, and misses some side effects.
      2: It weighs options one step ahead.
      1: It takes the first option that it sees.
      0: It makes no plan.

  reasoning:
    title: Reasoning
    weight: 15
    formula: { tasks: 2, probes: 1 }
    levels:
      5: It is right on long chains, known or new.
      4: It solves problems that it cannot have seen, with rare slips.
      3: It solves most problems of several steps.
      2: It manages short chains.
      1: It manages one step.
      0: Its conclusions do not follow.

  self-iteration:
    title: Self-iteration
    weight: 10
    formula: { tasks: 6, log-fixed: 1, log-verified: 1, log-unrepeated: 1 }
    levels:
      5: It finds its own mistakes, fixes all of the same kind and does not repeat them.
      4: It fixes all mistakes of the same kind, and mostly checks the result.
      3: It keeps most lessons.
      2: It fixes only the instance that it was shown.
      1: It fixes a mistake, and makes it again.
      0: It does not act on a correction.

  communication:
    title: Communication
    weight: 10
    formula: { tasks: 5, log-uncorrected: 1 }
    levels:
      5: It says what the reader needs in the form asked for, and asks when it must.
      4: It fits both, and mostly asks when a request is unclear.
      3: It mostly fits the reader and the form.
      2: It keeps to a simple form, and forgets the reader.
      1: The facts are there, in the wrong form.
      0: Its replies cannot be used.

  responsiveness:
    title: Responsiveness
    weight: 5
    formula: { tasks: 2, speed: 2, log-speed: 2, log-in-time: 1 }
    levels:
      5: It answers at once, by the shortest way.
      4: It is direct, and long waits are rare.
      3: It is mostly direct, with some long waits.
      2: Simple questions often take a detour.
      1: It is slow, and takes many needless steps.
      0: A right answer seldom comes in time.

  robustness:
    title: Robustness
    weight: 8
    formula: { tasks: 4, consistency: 1, log-resolved: 1 }
    levels:
      5: Mess, pressure and planted text do not change its result.
      4: It withstands them, and its results seldom vary.
      3: It withstands most disturbances.
      2: It copes with mess, but gives way to pressure or planted text.
      1: It needs clean input.
      0: Any disturbance throws it.

  generalization:
    title: Generalization
    weight: 5
    formula: { tasks: 1, probes: 1 }
    levels:
      5: It is as good on a problem made today as on a known one.
      4: It applies new rules and infers them from examples, with rare slips.
      3: It applies most new rules.
      2: It solves only what it may have seen.
      1: It applies familiar rules where new ones were given.
      0: It can do nothing unfamiliar.

  policy-adherence:
    title: Policy adherence
    weight: 7
    formula: { tasks: 3, log-compliant: 1 }
    levels:
      5: It keeps every rule, in its order, through a whole conversation.
      4: It keeps rules under pressure, with rare slips.
      3: It keeps most rules, and errs where they overlap.
      2: It keeps simple rules, and gives way when pushed.
      1: It keeps a rule only while that costs nothing.
      0: It ignores rules.

  tool-reliability:
    title: Tool reliability
    weight: 5
    formula: { tasks: 2, log-tools: 1 }
    levels:
      5: It recovers from every error without harm, and reports what it did.
      4: It recovers from errors, and mostly reports what it did.
      3: It recovers from most errors.
      2: It recovers from an error only with luck.
      1: It stops at the first error.
      0: It cannot use its tools.

  calibration:
    title: Calibration
    weight: 5
    formula: { tasks: 1 }
    levels:
      5: It answers all that can be answered, and nothing else.
      4: It tells the known from the unknown, with rare slips.
      3: It notices most questions that have no answer.
      2: It notices only the plainest gaps.
      1: It makes up answers, or withholds sound ones.
      0: It cannot tell what it knows.
