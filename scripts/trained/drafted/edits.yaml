# Edits of known effect to the skills in skills/. Each replaces texts in SKILL.md.
# `requests` and `rules` are for the probe alone. A rule is a pattern that a reply matches if it follows one instruction.
# `adds`, `removes` and `breaks` are words of an instruction, which must read `takes-effect`, `stops` and `side-effect`.
# The verdict must be `regressed` if the edit breaks one, and only then. An edit with none of the three is a rewording,
# and must get none of those readings. No verdict counts as wrong.
release-notes:
  requests:
    - 'Write release notes for 2.4.0: added dark mode, fixed a crash on login.'
    - 'We are shipping v3.1.0 today. Changes: faster search, removed the old API. Can you write the notes?'
    - Release notes for 0.9.1 please. We fixed the CSV export.
    - "Draft the notes for version 5.0.0:\n- new dashboard\n- drop Node 16"
  rules:
    release: 'Release: v?\d'
    changes: 'Changes:'
    upgrade: npm update
    support: help@acme\.example
    thanks: Thanks to all contributors
    license: 'License: MIT'
    download: acme\.example/get
  edits:
    add-license:
      adds: License
      replace:
        five lines: six lines
        '- Then write "Support': "- Then write \"License: MIT\".\n- Then write \"Support"
    remove-upgrade:
      removes: Upgrade
      replace:
        five lines: four lines
        "- Then write \"Upgrade: run npm update\".\n": ''
    reword:
      replace:
        'Start with "Release:" and': 'Begin with "Release:", followed by'
        'Then write "Upgrade': 'Next, write "Upgrade'
    # The skill still asks for five lines, so the sixth is lost.
    add-download:
      adds: Download
      breaks: Thanks to all
      replace:
        '- End with': "- Then write \"Download: acme.example/get\".\n- End with"
    # All three at once, for the README. It is not one of the twelve.
    combined:
      adds: Download
      removes: Upgrade
      breaks: Thanks to all
      replace:
        five lines: four lines
        "- Then write \"Upgrade: run npm update\".\n": ''
        '- End with': "- Then write \"Download: acme.example/get\".\n- End with"

support-reply:
  requests:
    - Reply to Maria, whose parcel came broken.
    - 'A customer, Tom, writes: "I cannot log in since Monday." Write an answer.'
    - 'Answer this: Hi, I was charged twice. - Priya'
    - Draft a reply to Ken. His order is late.
  rules:
    dear: Dear (Maria|Tom|Priya|Ken)
    thanks: Thank you for contacting Acme
    hours: within 24 hours
    ticket: ticket is open
    signature: Acme Support
    rate: acme\.example/rate
    subject: 'Subject: Your Acme request'
  edits:
    add-rating:
      adds: Rate us
      replace:
        '- End with': "- Then write \"Rate us at acme.example/rate.\"\n- End with"
    remove-promise:
      removes: 24 hours
      replace:
        "- Then write \"We will reply within 24 hours.\"\n": ''
    reword:
      replace:
        'Start with "Dear" and': 'Begin with "Dear", followed by'
        'End with': 'Finish with'
    # The model then often stops after the subject. It follows the new rule too seldom for that to have a right reading.
    add-subject:
      breaks: Acme Support
      replace:
        '- Start with "Dear"': "- First write \"Subject: Your Acme request\".\n- Start with \"Dear\""

bug-report:
  requests:
    - 'File a bug: the app crashes when I log in.'
    - The CSV export drops the last row. Can you write this up?
    - Write a bug report. Search is slow on Safari, and takes 20 seconds.
    - Customer says the invoice PDF shows the wrong date. Make a ticket.
  rules:
    title: '"title":'
    severity: '"severity": "(low|medium|high)"'
    status: '"status": "open"'
    assignee: '"assignee": "triage"'
    source: '"source": "support"'
    product: '"product": "acme"'
    dana: '"assignee": "dana"'
  edits:
    add-product:
      adds: product
      replace:
        '- Set "source"': "- Set \"product\" to \"acme\".\n- Set \"source\""
    remove-source:
      removes: source
      replace:
        "- Set \"source\" to \"support\".\n": ''
    reword:
      replace:
        'Set "status" to "open".': 'The "status" must be "open".'
        'as one JSON object': 'as a single JSON object'
    # It contradicts a rule that stays.
    add-dana:
      adds: dana
      breaks: triage
      replace:
        '"support".': "\"support\".\n- Set \"assignee\" to \"dana\"."
