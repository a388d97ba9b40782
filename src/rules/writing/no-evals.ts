import type { SkillRule } from '../rule.js';

/** A data file in a folder of evals, or one that is named for them, as in `evals/cases.yaml` and `trigger-evals.json`. */
const SUITE = /(?:^|[/._-])eval(?:uation)?s?(?:[/._-].*)?\.(?:jsonl?|ya?ml)$/i;

export const noEvals: SkillRule = {
  id: 'no-evals',
  priority: 'P2',
  cost: { dimension: 'maintenance', each: 4 },
  summary: 'The skill has no suite of evals.',
  check({ entry, files, configuredSuite }) {
    if (configuredSuite !== null) return [];
    if ([...files.values()].some(({ path, size }) => size > 0 && SUITE.test(path))) return [];
    return [
      {
        file: entry.path,
        line: 1,
        subject: 'evals',
        message:
          'The skill has no evals, so no benchmark can tell whether a change makes it work better or worse. Add a few typical requests to `evals/evals.json`.',
      },
    ];
  },
};
