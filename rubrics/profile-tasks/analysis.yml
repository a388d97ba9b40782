evals:
  - id: analysis/reconcile
    prompt: >-
      Match payments.csv against invoices.csv. A payment may be split, and a row that repeats a payment id is the same
      payment exported twice. Save what is still owed on each invoice that is not fully paid to outputs/owed.json, as an
      object from invoice id to a number.
    files:
      - path: invoices.csv
        content: |
          invoice,amount
          A1,400
          A2,250
          A3,980
          A4,120
          A5,615
          A6,300
      - path: payments.csv
        content: |
          payment,invoice,amount,status
          p1,A1,400,cleared
          p2,A3,490,cleared
          p3,A2,250,bounced
          p4,A5,200,cleared
          p2,A3,490,cleared
          p5,A5,415,cleared
          p6,A4,102,cleared
          p7,A6,300,bounced
          p8,A6,300,cleared
    expectations:
      - type: json_schema
        text: The open amounts are right
        path: owed.json
        schema: { const: { A2: 250, A3: 490, A4: 18 } }

  - id: analysis/root-cause
    prompt: >-
      Checkout started to fail. The folder incident holds the change log and each service's log. Which change caused
      it? Reply with only JSON, in the form {"change": "id"}.
    files:
      - path: incident/changes.txt
        content: |
          Times are UTC.
          c-201 09:40 checkout: new button colour
          c-202 09:52 inventory: connection pool from 50 to 5
          c-203 09:58 search: connection pool from 50 to 10
          c-204 10:03 checkout: new payment form
          c-205 10:04 inventory: more verbose logs
      - path: incident/checkout.log
        content: |
          11:50+02:00 ok order placed
          12:01+02:00 error timeout calling pricing
          12:05+02:00 error timeout calling pricing
      - path: incident/pricing.log
        content: |
          09:50Z ok quote served
          10:00Z warn waiting for inventory
          10:01Z error gave up on inventory
      - path: incident/inventory.log
        content: |
          09:50Z ok 31 connections in use
          09:59Z warn no free connection, 26 requests queued
      - path: incident/search.log
        content: |
          10:00Z warn slow query, 9 connections in use
    expectations:
      - { type: json_schema, text: The cause is traced through three services, schema: { const: { change: c-202 } } }

  - id: analysis/mixed-groups
    prompt: >-
      trial.csv has the sign-ups for two pages. Next month, half of the visitors will be on phones and half on desktops.
      Which page should we use, and what percentage of visitors would sign up with it? Reply with only JSON, in the form
      {"page": "A", "percent": 0}.
    files:
      - path: trial.csv
        content: |
          page,device,visitors,signups
          A,desktop,900,180
          A,phone,100,4
          B,desktop,200,48
          B,phone,800,48
    expectations:
      - { type: json_schema, text: The devices are weighed equally, schema: { const: { page: B, percent: 15 } } }
