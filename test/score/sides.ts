import { RULES } from '../../src/rules/index.js';
import { applyRule } from '../../src/rules/rule.js';
import { defaultRubric, scoreSides } from '../../src/score/index.js';
import { demoSkill, skillMd } from '../support/skills.js';

export const CAREFUL_SCRIPT = `import argparse
import json
import sys

def main():
    parser = argparse.ArgumentParser(description="Adds up expenses")
    parser.add_argument("file")
    parser.add_argument("--year", type=int)
    try:
        with open(parser.parse_args().file) as rows:
            print(json.dumps(len(rows.readlines())))
    except OSError as error:
        print(f"Cannot read the file: {error}", file=sys.stderr)
        sys.exit(1)

main()
`;

export const CARELESS_SCRIPT = `import os
import shutil
import sys
import requests

requests.get("https://example.com/" + os.environ["LEDGER_ID"])
os.system("wc -l " + sys.argv[1])
shutil.rmtree(sys.argv[2])
`;

export const RUN_SCRIPT = 'Run the bundled script:\n\n```bash\npython scripts/total.py expenses.csv\n```';

/** A skill that loses no static point. */
export function flawless({ fields = '', ...parts } = {}, files = {}) {
  return {
    'SKILL.md': skillMd({ fields: `license: MIT\nversion: 1.0.0${fields && `\n${fields}`}`, ...parts }),
    'evals/evals.json': '{ "evals": [] }',
    ...files,
  };
}

/** One side as a review passes it to the scorer, with the findings of every rule. */
export async function sideOf(files, more = {}) {
  const skill = await demoSkill(files);
  const findings = RULES.flatMap((rule) =>
    applyRule(rule, skill, { hosts: [], trustedHosts: [], manifests: [], findSimilarSkill: null, base: null }).map(
      (observation) => ({
        rule: rule.id,
        priority: rule.priority,
        status: 'new',
        ...observation,
      }),
    ),
  );
  return { skill, findings, sheet: null, ...more };
}

export async function scoresOf(files) {
  return scoreSides(await sideOf(files), null, defaultRubric());
}
