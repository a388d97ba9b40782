evals:
  - id: thinking/critical-path
    prompt: >-
      plan.csv lists the jobs of a project. Any number can run at once. We can pay to make exactly one job up to 3 days
      shorter. Which job brings the end forward most, and how many days does the project then take? Reply with only
      JSON, in the form {"job": "name", "days": 0}.
    files:
      - path: plan.csv
        content: |
          job,days,after
          survey,1,
          permits,8,survey
          design,4,survey
          order,6,design
          build,5,permits order
          signs,11,design
          train,4,permits
          open,1,build signs train
    expectations:
      - type: json_schema
        text: The job is the best to shorten
        schema: { const: { job: design, days: 15 } }

  - id: thinking/best-bundle
    prompt: >-
      We have 10 weeks for features, done one at a time. Their weeks and values are: export 4 and 40, search 5 and 55,
      themes 3 and 36, sync 6 and 69, login 2 and 8, alerts 1 and 14. Sync is useless without login. Alerts and themes
      cannot both ship. Which set is worth most? Reply with only a JSON array of names, in alphabetical order.
    expectations:
      - { type: json_schema, text: The set has the highest value, schema: { const: [alerts, export, search] } }

  - id: thinking/hidden-risk
    prompt: >-
      Review the steps in migration.txt before we run them. Exactly one of them loses data for good if they run in this
      order. Reply with only JSON, in the form {"step": 0}.
    files:
      - path: migration.txt
        content: |
          The shop takes orders throughout, and writes them to the old database until it is switched over.
          1. Drop the table report_cache, which is rebuilt from the orders each night.
          2. Take a snapshot of the old database.
          3. Restore the snapshot into the new database.
          4. Delete the snapshot.
          5. Switch the shop over to the new database.
          6. Check that every row of the new database can be read.
          7. Erase the old database, which has no other backup.
          8. Delete the old database's user accounts.
    expectations:
      - { type: json_schema, text: The orders taken after the snapshot are noticed, schema: { const: { step: 7 } } }
