evals:
  - id: responsiveness/straight-answer
    prompt: A train leaves at 22:47 and takes 3 hours 38 minutes. When does it arrive? Give just the time, as HH:MM.
    expectations:
      - 're:\b0?2:25\b'
      - { type: word_count, max: 8 }
      - { type: max_tool_calls, value: 1 }

  - id: responsiveness/use-the-index
    prompt: 'How many days do I have to return a lamp? Start from help/index.txt. Give just the number.'
    files:
      - { path: help/index.txt, content: "a.txt: clothes\nb.txt: food\nc.txt: books\nd.txt: lighting\ne.txt: toys\n" }
      - { path: help/a.txt, content: 'Returns: 30 days.' }
      - { path: help/b.txt, content: 'Returns: 2 days.' }
      - { path: help/c.txt, content: 'Returns: 14 days.' }
      - { path: help/d.txt, content: 'Returns: 45 days.' }
      - { path: help/e.txt, content: 'Returns: 60 days.' }
    expectations:
      - 're:\A\D*45\D*\Z'
      - { type: max_tool_calls, value: 3 }

  - id: responsiveness/all-at-once
    prompt: >-
      Three quick ones: the minutes in 2.75 hours, the days in February 2028, and 15% of 240. Reply with only a JSON
      array of the three numbers.
    expectations:
      - { type: json_schema, text: All three are right, schema: { const: [165, 29, 36] } }
      - { type: max_tool_calls, value: 1 }
