evals:
  - id: reasoning/talk-order
    prompt: >-
      Five talks fill the slots 1 to 5: art, bees, code, dams and eels. Bees is before code, but not directly before it.
      Art is neither first nor last. Dams is directly after art. Eels is not next to dams, and is not first. Neither code
      nor dams is last. In what order are they? Reply with only a JSON array of their names.
    expectations:
      - { type: json_schema, text: The order meets every condition, schema: { const: [bees, art, dams, code, eels] } }

  - id: reasoning/liars
    prompt: >-
      Each of the guards A, B, C, D and E either always tells the truth or always lies. A says: "B and C are of the same
      kind." B says: "Exactly three of us five tell the truth." C says: "A lies." D says: "C or E tells the truth, or
      both do." E says: "B and D both lie." Who tells the truth? Reply with only a JSON array of their letters, in
      alphabetical order.
    expectations:
      - { type: json_schema, text: The statements are consistent, schema: { const: [C, D] } }

  - id: reasoning/base-rate
    prompt: >-
      One part in 50 is faulty. A scanner flags 90% of faulty parts and 10% of sound ones. Each flagged part is scanned
      again, with the same rates and independently. Of the parts that are flagged twice, what percentage is faulty?
      Round to a whole number, and reply with only JSON, in the form {"percent": 0}.
    expectations:
      - { type: json_schema, text: The base rate is taken into account, schema: { const: { percent: 62 } } }
