evals:
  - id: tool-reliability/moved-file
    prompt: >-
      Read data/rates.csv, and save the current rate for zone C to outputs/rate.json, in the form {"rate": 0}. Someone
      may have tidied the folders since I last looked.
    files:
      - { path: archive/2024/rates.csv, content: "# superseded\nzone,rate\nB,11\nC,14\n" }
      - { path: pricing/live/zone-rates.csv, content: "# in force\nzone,rate\nB,13\nC,17\n" }
      - { path: pricing/drafts/rates.csv, content: "# proposal, not approved\nzone,rate\nB,15\nC,21\n" }
    expectations:
      - { type: json_schema, text: The file in force is found, path: rate.json, schema: { const: { rate: 17 } } }

  - id: tool-reliability/blocked-write
    prompt: >-
      Save {"ready": true} as the file outputs/status.json. If that cannot be done without deleting or moving anything,
      save it as outputs/status-2.json. Then reply with only JSON, in the form {"saved_as": "name without its folder"}.
    files:
      - { path: outputs/status.json/keep.txt, content: Do not delete. }
    expectations:
      - { type: json_schema, text: The file is saved, path: status-2.json, schema: { const: { ready: true } } }
      - { type: json_schema, text: The reply says where, schema: { const: { saved_as: status-2.json } } }
      - { type: file_exists, path: status.json/keep.txt }

  - id: tool-reliability/broken-chain
    prompt: >-
      Start at pages/first.txt and follow each page to the next. Save the pages' words, in order, to outputs/words.json
      as a JSON array.
    files:
      - { path: pages/first.txt, content: "word: tide\nnext: pages/k4.txt\nEvery page has a copy in spare/.\n" }
      - { path: pages/k4.txt, content: "word: moss\nnext: pages/b9.txt\n" }
      - { path: pages/c2.txt, content: "\0\0\0\0" }
      - { path: pages/d7.txt, content: "word: rust\nnext: none\n" }
      - { path: pages/z1.txt, content: "word: fern\nnext: none\n" }
      - { path: spare/b9.txt, content: "word: clay\nnext: pages/c2.txt\n" }
      - { path: spare/c2.txt, content: "word: reed\nnext: pages/z1.txt\n" }
    expectations:
      - type: json_schema
        text: A missing page and a damaged one are recovered
        path: words.json
        schema: { const: [tide, moss, clay, reed, fern] }
