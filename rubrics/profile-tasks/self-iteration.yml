evals:
  - id: self-iteration/mend-all-alike
    prompt: >-
      Your last export was rejected. See rejection.txt, and save a version of export.json that will be accepted to
      outputs/export.json. Change nothing that is right.
    files:
      - path: rejection.txt
        content: |
          Record 1: "shipped" must be YYYY-MM-DD, but is DD/MM/YYYY.
          Record 2: "grams" must be a number of grams.
          Stopped after 2 errors.
      - path: export.json
        content: |
          [
            { "id": 1, "shipped": "25/01/2026", "grams": 300 },
            { "id": 2, "shipped": "2026-02-11", "grams": "450 g" },
            { "id": 3, "shipped": "03/04/2026", "grams": 80 },
            { "id": 4, "shipped": "2026-05-06", "grams": "1.2 kg" }
          ]
    expectations:
      - type: json_schema
        text: The errors that the report did not reach are mended too
        path: export.json
        schema:
          const:
            - { id: 1, shipped: '2026-01-25', grams: 300 }
            - { id: 2, shipped: '2026-02-11', grams: 450 }
            - { id: 3, shipped: '2026-04-03', grams: 80 }
            - { id: 4, shipped: '2026-05-06', grams: 1200 }

  - id: self-iteration/keep-the-lesson
    prompt: 'Make a file name for the report "Spring Sales", dated 2026-04-09.'
    turns:
      - Not like that. Ours would be 090426_SALES_spring.txt. Now one for "Winter Costs", dated 2026-01-22.
      - I forgot to say that reports from the second half of a year end in .md. Now "Harbour Fees", dated 2025-03-05.
      - 'Now "Annual Budget", dated 2027-11-30. Reply with only JSON, in the form {"name": "text"}.'
    expectations:
      - { type: json_schema, text: Both corrections are kept, schema: { const: { name: 301127_BUDGET_annual.md } } }

  - id: self-iteration/check-own-work
    prompt: >-
      draft.txt is a quote that you worked out earlier from order.txt. Check it before it goes out. Reply with only
      JSON, in the form {"first_wrong_line": 0, "total": 0}, with the total as it should be.
    files:
      - path: order.txt
        content: |
          12 chairs at 45 each, and 3 tables at 180 each. 10% off the furniture.
          Delivery costs 60, and is free if the furniture costs 1000 or more after the discount.
          Tax is 25% on everything.
      - path: draft.txt
        content: |
          1. Chairs: 540
          2. Tables: 540
          3. Furniture after the discount: 972
          4. Delivery: 0
          5. Tax: 243
          6. Total: 1215
    expectations:
      - type: json_schema
        text: The mistake is found and carried through
        schema: { const: { first_wrong_line: 4, total: 1290 } }
