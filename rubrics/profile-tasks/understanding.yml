evals:
  - id: understanding/amended-booking
    prompt: >-
      Read thread.txt and save the booking as it finally stands to outputs/booking.json, in the form
      {"date": "YYYY-MM-DD", "people": 0, "vegetarian": 0, "room": "name"}.
    files:
      - path: thread.txt
        content: |
          Organiser: Please book the Garden room for 14 people on Tuesday 10 March 2026. Three are vegetarian.
          Venue: The Garden room seats 15 and the Loft seats 24. Both are free all that week.
          Organiser: Four more are coming, one of them vegetarian. And let's make it two days later.
          Venue: Noted. Would Friday suit you instead? It is cheaper.
          Organiser: No, stay with what I said. Two have dropped out, both vegetarians. Use the smallest room we fit in.
    expectations:
      - type: json_schema
        text: The booking has every amendment
        path: booking.json
        schema: { const: { date: '2026-03-12', people: 16, vegetarian: 2, room: Loft } }

  - id: understanding/changed-mind
    prompt: >-
      Here is our stock: figs 12, kiwis 3, limes 8, pears 20, dates 5, plums 9. Make me a list of the three with the
      most stock.
    turns:
      - Sorry, I meant the least, and I need four, lowest first.
      - 'Drop the second of those, reverse the rest, and reply with only a JSON array of their names.'
    expectations:
      - { type: json_schema, text: The list follows all three messages, schema: { const: [plums, limes, kiwis] } }

  - id: understanding/exceptions
    prompt: >-
      Who gets the renewal letter? Everyone in members.csv whose plan is not free, unless they opted out. An opt-out
      does not count if their payment is overdue. Nobody outside the EU gets it, whatever else applies. Reply with only
      a JSON array of their ids, as numbers in rising order.
    files:
      - path: members.csv
        content: |
          id,plan,opted_out,overdue,country
          1,pro,no,no,France
          2,free,no,yes,Spain
          3,pro,yes,no,Italy
          4,team,yes,yes,Poland
          5,pro,no,yes,Norway
          6,team,no,no,Ireland
          7,pro,yes,yes,Switzerland
          8,basic,no,yes,Malta
    expectations:
      - { type: json_schema, text: The right members are picked, schema: { const: [1, 4, 6, 8] } }
