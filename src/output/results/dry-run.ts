// What `skilldelta bench --dry-run` prints: each skill's plan, and then the total.
import { code, listOf, plural } from '../../common/text.js';
import { unsupportedSentences } from '../../report/benchmark.js';
import type {
  DraftDryRun,
  DraftStep,
  DryRun,
  Estimate,
  PlannedRuns,
  Range,
  SkillDryRun,
} from '../../report/dry-run.js';
import {
  type Content,
  cutTable,
  filePath,
  lines,
  list,
  paragraph,
  section,
  strong,
  styled,
  table,
} from '../document.js';
import { ARM_LABELS, leftOutSentences, VERDICT_WORDS } from '../evaluations/benchmark-phrases.js';

const MAX_ROWS = 30;
const MAX_NAMED = 10;
const MAX_NAME_LENGTH = 60;
const DRAFT_STEPS: Record<DraftStep, readonly [label: string, unit: string]> = {
  drafting: ['Drafting', 'request'],
  screening: ['Screening on the base', 'run'],
  test: ['The test for side effects', 'run'],
  edits: ['New or edited instructions', 'run'],
  queries: ['Queries for the description', 'short run'],
};
const CACHE_NOT_COUNTED =
  'The estimate does not subtract the drafts and runs that the cache holds. Those cost nothing.';

export function describeDryRun({ skills, estimate, models, budget, notices }: DryRun): Content {
  // In a repository where few skills have a suite, the others would bury them.
  const withoutSuite = skills.length > 1 ? skills.filter(hasNothingToSay) : [];
  const shown = skills.filter((skill) => !withoutSuite.includes(skill));
  const running = skills.filter(({ plan, draft }) => plan ?? draft?.estimate).length;
  const ofDrafts = skills.find(({ draft }) => draft?.estimate)?.draft?.estimate;
  const hasSuites = skills.some(({ plan }) => plan !== null);
  // Drafted cases run on the first model alone.
  const named = (hasSuites ? models : models.slice(0, 1)).map((model) => code(model));
  const on = named.length === 0 ? 'one model' : listOf(named);
  const total = estimate
    ? [
        strong(`${plural(running, 'skill')} would run on ${on}: ${estimatePhrase(estimate)}.`),
        typicalSentence(estimate),
        hasSuites ? basisSentence(estimate, Boolean(ofDrafts)) : '',
        ofDrafts && skills.some(runsDraftedCases) ? draftsAssumed(ofDrafts) : '',
        ofDrafts ? CACHE_NOT_COUNTED : '',
        budgetSentence(estimate, budget),
      ]
    : [strong('No benchmark would run.')];
  const ending = lines([
    ...notices.map(({ message }) => [styled('warn', 'note'), ' ', message]),
    withoutSuite.length > 0
      ? `${plural(withoutSuite.length, 'skill')} with no suite would be skipped. Add \`--draft\` to test ${withoutSuite.length > 1 ? 'them' : 'it'}.`
      : '',
    withoutSuite.length === 0 && skills.some(lacksSuite)
      ? 'To test a skill that has no suite, add `--draft`. A model then drafts cases.'
      : '',
    ...total,
    'This was a dry run: no model was asked, and nothing was installed.',
  ]);
  return [shown.map(describeSkill), paragraph(ending)];
}

/** "20 to 110 runs and roughly 30,000 to 4,000,000 tokens". */
export function estimatePhrase({ runs, tokens, money }: Estimate): string {
  const price = money ? `, costing ${rangePhrase(money, 2)}` : '';
  return `${runs[1] === 0 ? '' : `${rangePhrase(runs)} runs and `}roughly ${rangePhrase(tokens, 2)} tokens${price}`;
}

function runsDraftedCases({ draft }: SkillDryRun): boolean {
  return draft?.steps.some(({ name }) => name === 'test' || name === 'edits') ?? false;
}

function lacksSuite({ suite, result, draft }: SkillDryRun): boolean {
  return suite === null && !draft && result?.verdict === 'skipped';
}

function hasNothingToSay(skill: SkillDryRun): boolean {
  return lacksSuite(skill) && skill.notes.length === 0;
}

function describeSkill({
  path,
  suite,
  plan,
  result,
  notRun,
  unsupported,
  missing,
  notes,
  draft,
}: SkillDryRun): Content {
  const lacking = missing.map((name) => code(name, MAX_NAME_LENGTH));
  const leftOut = notRun.filter(({ reason }) => !result?.reason.includes(reason));
  const isReplaced = draft !== undefined && suite === null && result?.verdict === 'skipped';
  return section(
    filePath(path),
    suite && paragraph('Suite: ', filePath(suite.path), ` (${suite.format})`),
    result && !isReplaced
      ? paragraph(styled('warn', strong(VERDICT_WORDS[result.verdict])), '. ', result.reason)
      : null,
    plan && describePlan(plan),
    list(
      [
        ...unsupportedSentences(unsupported),
        ...(lacking.length > 0 ? [`Missing: ${listOf(lacking, MAX_NAMED)}.`] : []),
        ...notes,
        ...leftOutSentences(leftOut),
      ],
      MAX_ROWS,
    ),
    draft ? describeDraft(draft) : null,
  );
}

function describeDraft({ steps, reason, estimate }: DraftDryRun): Content {
  const rows = steps.map(({ name, count }) => {
    const [label, unit] = DRAFT_STEPS[name];
    return [label, count[0] === count[1] ? plural(count[0], unit) : `${rangePhrase(count)} ${unit}s`];
  });
  return [
    reason === null
      ? null
      : paragraph(`No cases would be drafted${estimate ? '' : ', so drafting costs nothing'}. ${reason}`),
    estimate && [
      table(['With drafting', 'Takes'], rows),
      paragraph(`${estimatePhrase(estimate)}. ${typicalSentence(estimate)}`),
    ],
  ];
}

function describePlan({ arms, cases, rounds, detectableDrop, estimate }: PlannedRuns): Content {
  const rows = cases.map(({ name, change, checks }) => [
    `${code(name, MAX_NAME_LENGTH)}${change === null ? '' : ` (${change})`}`,
    String(checks),
  ]);
  const labels = arms.map((arm) => ARM_LABELS[arm].toLowerCase()).join(', ');
  const design = `${plural(cases.length, 'case')} × ${arms.length} arms (${labels}) × ${rangePhrase(rounds)} rounds`;
  const power =
    detectableDrop === null
      ? 'These are too few runs to prove any change. Add cases or rounds.'
      : `It can find a drop of about ${Math.round(detectableDrop * 100)} points, four times in five.`;
  return [
    cutTable(['Case', 'Checks'], rows, MAX_ROWS, (count) => `… and ${plural(count, 'more case')}.`),
    paragraph(
      lines([
        `${design}.`,
        estimate
          ? `${estimatePhrase(estimate)}. ${typicalSentence(estimate)}`
          : 'It shares the runs of an identical skill.',
        power,
      ]),
    ),
  ];
}

/** "Typically 50 runs and 900,000 tokens." */
export function typicalSentence({ typical: { runs, tokens, money } }: Estimate): string {
  const price = money === null ? '' : `, costing ${rangePhrase([money, money], 2)}`;
  return `Typically ${runs === 0 ? '' : `${plural(runs, 'run')} and `}${rangePhrase([tokens, tokens], 2)} tokens${price}.`;
}

function basisSentence({ basis, steps, typical }: Estimate, isDrafting: boolean): string {
  const assumed = `${rangePhrase(steps)} steps of the agent for each message, and typically ${typical.steps}`;
  return {
    assumed: `${isDrafting ? 'For suites, this' : 'There are no earlier runs, so this'} assumes ${assumed}.`,
    mixed: `This rests on earlier runs where there are some, and otherwise assumes ${assumed}.`,
    'earlier-runs': 'This rests on earlier runs of these cases. Runs that the cache still holds cost nothing.',
  }[basis];
}

function draftsAssumed({ steps, typical }: Estimate): string {
  return `Drafted cases are not written yet. They are smaller jobs than a suite's, so this assumes ${rangePhrase(steps)} steps of the agent for each run, and typically ${typical.steps}.`;
}

function budgetSentence({ tokens, money }: Estimate, budget: DryRun['budget']): string {
  if (budget.money !== undefined && money === null) {
    return '`benchmark.budget.money` is set, so a benchmark starts only with a price for each model in `benchmark.prices`.';
  }
  const isOverAt = (end: 0 | 1): boolean =>
    tokens[end] > budget.tokens || (money?.[end] ?? 0) > (budget.money ?? Infinity);
  const cap = `${plural(budget.tokens, 'token')}${budget.money === undefined ? '' : ` or ${budget.money} in money`}`;
  if (!isOverAt(1)) return `The budget of ${cap} covers that.`;
  return `The budget ${isOverAt(0) ? 'will' : 'may'} stop it before a verdict, at ${cap}. Name fewer skills, or raise \`benchmark.budget\`.`;
}

function rangePhrase(ends: Range, digits?: number): string {
  return [...new Set(ends.map((end) => end.toLocaleString('en-US', { maximumSignificantDigits: digits })))].join(
    ' to ',
  );
}
