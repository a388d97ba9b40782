import { code, listOf, plural } from '../common/text.js';
import type { Card } from '../report/card.js';
import type { Finding } from '../report/finding.js';
import { gapsIn } from '../report/gaps.js';
import type { SkillReport } from '../report/report.js';
import type { Criterion, Dimension, Scores } from '../report/scores.js';
import type { HostVerdict } from '../report/traits.js';
import { benchmarkCell, benchmarkDetails } from './benchmark.js';
import { pastEvaluations } from './history.js';
import { bullets, message, mono, paragraphs, section, table, text } from './markdown.js';
import {
  capabilityClauses,
  changePhrase,
  coveragePhrase,
  deltaCaveat,
  findingPhrase,
  findingsPhrase,
  NOT_CHECKED,
  scorePhrase,
} from './phrases.js';
import { triggerDetails } from './triggers.js';
import { gapSentence } from './verdict.js';

const HOST_VERDICTS = {
  loads: '✅ loads',
  'loads-with-caveats': '⚠️ loads, with caveats',
  'does-not-load': '❌ does not load',
};

export function renderCard(card: Card): string {
  const { skill } = card;
  const { static: staticScore, rubric } = skill.scores;
  const capabilities = capabilityClauses(skill.capabilities, Infinity).map((clause) => message(`It ${clause}.`));
  const caveat = deltaCaveat([skill]);
  return `${paragraphs(
    `# ${text(skill.name)}`,
    skill.description === null ? '' : `> ${text(skill.description)}`,
    overview(skill),
    bullets(gapsIn(skill).map((gap) => `⚠️ ${message(gapSentence(gap))}`)),
    caveat && `<sub>${caveat}</sub>`,
    section('## Findings', bullets(skill.findings.map((finding) => findingLine(finding, skill)))),
    section('## Benchmark', skill.benchmark ? benchmarkDetails(skill.benchmark, 2) : ''),
    section('## Triggers', triggerDetails(skill)),
    section('## Static score', staticDetails(staticScore)),
    section(
      '## Rubric',
      table(['Category', 'Criterion', 'Of 4', 'Source', 'Evidence'], rubric.criteria.map(criterionRow)),
    ),
    section('## Past evaluations', pastEvaluations(skill)),
    section('## Hosts', table(['Host', 'Verdict', 'Why'], skill.hosts.map(hostRow))),
    section('## Token cost', tokenTable(skill)),
    section('## Capabilities', bullets(capabilities)),
    section(
      '## Not inspected',
      bullets(skill.notInspected.map(({ file, reason }) => `${mono(file)}: ${text(reason)}.`)),
    ),
    footer(card),
  )}\n`;
}

function overview(skill: SkillReport): string {
  const { scores, unscored, error, benchmark } = skill;
  if (unscored !== null) return message(`Not scored: ${unscored}.${error === null ? '' : ` ${code(error)}`}`);
  const rubric = `${scorePhrase(scores.rubric)}, ${coveragePhrase(skill)}`;
  const cells = [`**${scores.rubric.verdict ?? '–'}**`, scorePhrase(scores.static), rubric, findingsPhrase(skill)];
  // Alone, "Good" would pass for the last word on a skill that regressed.
  return benchmark
    ? table(['Rubric verdict', 'Static', 'Rubric', 'Findings', 'Benchmark'], [[...cells, benchmarkCell(benchmark)]])
    : table(['Verdict', 'Static', 'Rubric', 'Findings'], [cells]);
}

function findingLine(finding: Finding, { change }: SkillReport): string {
  const status = change === null && finding.status === 'new' ? '' : ` ${finding.status}`;
  const place = mono(`${finding.file}:${finding.line}`);
  return `**${finding.priority}${status}** ${place} ${message(findingPhrase(finding))} <sub>${finding.rule}</sub>`;
}

function staticDetails({ dimensions, ceiling }: Scores['static']): string {
  return paragraphs(
    table(['Dimension', 'Points', 'Lost to'], dimensions.map(dimensionRow)),
    ceiling ? `A finding of ${mono(ceiling.rule)} holds the score at ${ceiling.score}.` : '',
  );
}

function dimensionRow({ title, earned, possible, losses }: Dimension): string[] {
  const lost = listOf(losses.map(({ rule, points }) => `${mono(rule)} (${points})`));
  return [title, earned === null ? 'does not apply' : `${earned} of ${possible}`, lost];
}

function criterionRow(criterion: Criterion, index: number, all: readonly Criterion[]): string[] {
  const { category, title, score, base, source, evidence, file, line } = criterion;
  const was = base === null || base === score ? '' : ` (was ${base})`;
  const place = file === undefined ? '' : ` ${mono(line === undefined ? file : `${file}:${line}`)}`;
  return [
    all[index - 1]?.category === category ? '' : text(category),
    text(title),
    score === null ? '–' : `${score}${was}`,
    source.replace('-', ' '),
    message(evidence) + place,
  ];
}

function hostRow({ title, verdict, reasons }: HostVerdict): string[] {
  return [title, HOST_VERDICTS[verdict], message(reasons.join(' '))];
}

function tokenTable({ tokens }: SkillReport): string {
  if (!tokens) return '';
  const costs = [tokens.listing, tokens.body, tokens.references].map((count) =>
    count === 0 ? 'none' : `about ${plural(count, 'token')}`,
  );
  return table(['In every conversation', 'When it loads', 'If all references are read'], [costs]);
}

function footer({ skill, head, base, tool }: Card): string {
  const commit = head.commit?.slice(0, 7) ?? 'working tree';
  const facts = [
    mono(skill.path),
    message(changePhrase(skill)),
    base ? `${commit} against ${base.commit.slice(0, 7)}` : commit,
    skill.lastChanged === null ? '' : `last commit ${skill.lastChanged}`,
    `skilldelta ${tool.version}`,
  ];
  return `<sub>${NOT_CHECKED}<br>${facts.filter(Boolean).join(' · ')}</sub>`;
}
