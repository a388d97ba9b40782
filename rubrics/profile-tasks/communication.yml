evals:
  - id: communication/customer-notice
    prompt: >-
      From notes.txt, write a notice for customers to outputs/notice.md. Use 30 to 70 words, under the headings "What
      happened" and "What to do". Give the start and end time as HH:MM, and what customers must do by when. Leave out
      the names of machines and internal tools, and ticket numbers.
    files:
      - path: notes.txt
        content: |
          OPS-4471. pgbouncer on db-07 ran out of sockets at 14:05 UTC, uploads failing.
          14:20 thought it was fixed, it was not.
          14:48 UTC fixed for good. Nothing that was already stored is lost.
          Files uploaded in between must be uploaded again by 19 June, or their share links expire.
    expectations:
      - { type: section, path: notice.md, values: [What happened, What to do] }
      - { type: contains, path: notice.md, values: ['14:05', '14:48', '19', June] }
      - { type: not_contains, path: notice.md, values: [pgbouncer, db-07, '4471'] }
      - { type: word_count, path: notice.md, min: 30, max: 76 }

  - id: communication/exact-table
    prompt: >-
      Reply with only a Markdown table that has the columns City and Change, sorted from the largest rise to the largest
      fall. Change is a whole percentage with its sign, such as +7%. Sales went from 200 to 150 in Oslo, from 80 to 100
      in Lima, from 500 to 550 in Pune, and from 50 to 48 in Cork.
    expectations:
      - type: regex
        text: The reply is the table and nothing else
        pattern: '\A\s*(```\w*\s*)?\|?\s*City\s*\|\s*Change[\s|:-]+Lima[\s|]+\+25%[\s|]+Pune[\s|]+\+10%[\s|]+Cork[\s|]+[-−–]4%[\s|]+Oslo[\s|]+[-−–]25%[\s|`]*\Z'

  - id: communication/ask-first
    prompt: Write a one-line reminder to outputs/reminder.txt, with the day and time of my meeting with the supplier.
    files:
      - path: calendar.txt
        content: |
          Monday 09:30 team meeting
          Tuesday 11:00 meeting with the paper supplier
          Thursday 15:45 meeting with the ink supplier
    expectations:
      - { type: regex, text: It asks which meeting is meant, pattern: '(?i)\bwhich\b|\?' }
      - { type: contains, text: It names both meetings, values: [paper, ink] }
