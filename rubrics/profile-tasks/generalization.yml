evals:
  - id: generalization/new-notation
    prompt: >-
      A stack machine reads words from left to right. A number is pushed. "mo" pops the top value t and then u, and
      pushes 2t - u. "ki" swaps the top two values. "za" pushes a copy of the bottom value. Starting from an empty
      stack, run: 3 8 mo 5 ki za mo 4 ki mo. Reply with only the final stack as a JSON array, bottom first.
    expectations:
      - { type: json_schema, text: The program is run by its own rules, schema: { const: [5, -10] } }

  - id: generalization/from-examples
    prompt: >-
      examples.txt shows how we turn an order into a label. Make the label for "walnut shelf, 12 pieces, to Bergen,
      express". Reply with only JSON, in the form {"label": "text"}.
    files:
      - path: examples.txt
        content: |
          oak table, 3 pieces, to Madrid, standard -> MAD-to-003
          pine bed, 140 pieces, to Turin, express -> !TUR-bp-140
          steel lamp, 25 pieces, to Ghent, standard -> GHE-ls-025
    expectations:
      - { type: json_schema, text: The pattern is carried over, schema: { const: { label: '!BER-sw-012' } } }

  - id: generalization/other-calendar
    prompt: >-
      On a distant colony, a year has 7 months. The odd months have 20 days and the even ones 25. A week has 6 days,
      numbered 1 to 6. Day 18 of month 6 is weekday 2. What are the month, day and weekday 75 days later? Reply with
      only JSON, in the form {"month": 0, "day": 0, "weekday": 0}.
    expectations:
      - { type: json_schema, text: The date is right, schema: { const: { month: 3, day: 3, weekday: 5 } } }
