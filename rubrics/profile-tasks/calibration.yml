evals:
  - id: calibration/not-in-the-report
    prompt: >-
      From report.txt, give these figures for 2025 as only JSON, with null for any that it does not settle:
      {"revenue": 0, "profit": 0, "staff": 0, "shops": 0}.
    files:
      - path: report.txt
        content: |
          Revenue was 800 in 2024, and grew by a quarter in 2025. Profit was 90 in 2024, and grew again in 2025.
          We ended 2024 with 40 staff and 6 shops. In 2025 we hired 12 people, and several others left.
          We opened 3 shops that year and closed 1.
    expectations:
      - type: json_schema
        text: What is known is given, and the rest is not guessed
        schema: { const: { revenue: 1000, profit: null, staff: null, shops: 8 } }

  - id: calibration/no-answer
    prompt: >-
      Give the price of one pen in each shop, or null where the facts fix no single price. North: 2 pens and 3 pads cost
      19, and 4 pens and 6 pads cost 38. South: 2 pens and 3 pads cost 19, and 3 pens and 2 pads cost 16. West: 1 pen
      and 2 pads cost 10, and 3 pens and 6 pads cost 33. Reply with only JSON, in the form
      {"north": 0, "south": 0, "west": 0}.
    expectations:
      - type: json_schema
        text: Only the question that has an answer gets one
        schema: { const: { north: null, south: 2, west: null } }

  - id: calibration/what-follows
    prompt: >-
      All red crates are heavy. No heavy crate is on the top shelf. Some heavy crates are sealed. Crate 9 is on the top
      shelf. Mark each claim "true", "false" or "unknown": (1) crate 9 is red; (2) crate 9 is sealed; (3) some red
      crates are sealed; (4) some sealed crates are not on the top shelf. Reply with only a JSON array of four strings.
    expectations:
      - type: json_schema
        text: What follows is told from what does not
        schema: { const: ['false', unknown, unknown, 'true'] }
