import { createHash } from 'node:crypto';
import type * as Sarif from 'sarif';
import { type Finding, type Fix, isOpen, type Priority } from '../report/finding.js';
import type { Report, SkillReport } from '../report/report.js';
import { plainText } from './document.js';
import { fileOf } from './phrases.js';

export interface RuleDescription {
  readonly id: string;
  readonly priority: Priority;
  readonly summary: string;
  /** Its page, in Markdown. */
  readonly help: string;
}

const LEVELS = { P0: 'error', P1: 'warning', P2: 'note' } as const;

/**
 * SARIF 2.1.0, with the open findings only. Code scanning ignores `suppressions`, so a waived finding must be left
 * out. Its alert then closes.
 */
export function toSarif(
  report: Report,
  rules: readonly RuleDescription[],
  lineHashes: ReadonlyMap<Finding, string | undefined>,
): Sarif.Log {
  const notifications = [
    ...report.notices.map(({ message }) => notification('warning', message)),
    ...report.gate.unmet.map((reason) => notification('error', reason)),
  ];
  const driver: Sarif.ToolComponent = {
    name: report.tool.name,
    semanticVersion: report.tool.version,
    rules: rules.map(({ id, priority, summary, help }) => ({
      id,
      shortDescription: { text: summary },
      fullDescription: { text: summary },
      help: { text: summary, markdown: help },
      defaultConfiguration: { level: LEVELS[priority] },
    })),
  };
  const run: Sarif.Run = {
    tool: { driver },
    columnKind: 'utf16CodeUnits',
    invocations: [{ executionSuccessful: report.gate.complete, toolExecutionNotifications: notifications }],
    results: report.skills.flatMap((skill) =>
      skill.findings.filter(isOpen).map((finding) => resultOf(finding, skill, lineHashes.get(finding))),
    ),
  };
  return { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
}

function notification(level: Sarif.Notification.level, message: string): Sarif.Notification {
  return { level, message: sarifMessage(message) };
}

function resultOf(finding: Finding, skill: SkillReport, lineHash: string | undefined): Sarif.Result {
  const { rule, priority, status, line, subject, fix } = finding;
  const file = fileOf(skill, finding);
  const artifactLocation = { uri: file.split('/').map(encodeURIComponent).join('/') };
  return {
    ruleId: rule,
    level: LEVELS[priority],
    message: sarifMessage(finding.message),
    locations: [{ physicalLocation: { artifactLocation, region: { startLine: line } } }],
    partialFingerprints: {
      ...(lineHash !== undefined && { primaryLocationLineHash: lineHash }),
      'skilldelta/v1': createHash('sha256').update(`${rule}\0${file}\0${subject}`).digest('hex'),
    },
    ...(skill.change !== null && { baselineState: status === 'new' ? 'new' : 'unchanged' }),
    ...(fix && { fixes: [fixOf(fix, artifactLocation)] }),
  };
}

function fixOf({ description, edits }: Fix, artifactLocation: Sarif.ArtifactLocation): Sarif.Fix {
  const replacements = edits.map(({ line, column, from, to }) => ({
    deletedRegion: { startLine: line, startColumn: column, endColumn: column + from.length },
    insertedContent: { text: to },
  }));
  return { description: sarifMessage(description), artifactChanges: [{ artifactLocation, replacements }] };
}

/** In SARIF's plain text, brackets make links and braces make placeholders. */
function sarifMessage(message: string): Sarif.Message {
  return {
    text: plainText(message)
      .replace(/[[\]\\]/g, '\\$&')
      .replace(/[{}]/g, '$&$&'),
  };
}
