import { isRecord } from '../../common/json.js';
import { code, listOf } from '../../common/text.js';
import { type HostId, hostIdSchema, type HostVerdict } from '../../report/hosts.js';
import { SKILL_FILE } from '../../skill/layout.js';
import { childOf } from '../../tree/tree.js';
import { openClawBlock } from '../../skill/header/frontmatter.js';
import {
  HOST_TITLES,
  isInSpecification,
  isReadBy,
  KNOWN_FIELDS,
  MAX_COMPATIBILITY_LENGTH,
  MAX_DESCRIPTION_LENGTH,
  nameProblem,
} from './known-fields.js';
import type { Skill } from '../../skill/skill.js';

const MAX_CLAUDE_CODE_LISTING_LENGTH = 1536;
const MAX_KEYS_SHOWN = 5;

/** Returns a sentence that names the problem, or null if the skill does not have it. */
type HostCheck = (skill: Skill) => string | null;

const lengthOf = (skill: Skill, key: string): number =>
  Array.from(skill.frontmatter.fields.get(key)?.text?.trim() ?? '').length;
const keyList = (keys: readonly string[]): string =>
  listOf(
    keys.map((key) => code(key)),
    MAX_KEYS_SHOWN,
  );

const misnamedFile: HostCheck = ({ entry }) =>
  entry.path === SKILL_FILE ? null : `The file is named ${code(entry.path)}, which is not found on Linux.`;

const badFrontmatter: HostCheck = ({ frontmatter: { problem } }) => {
  if (problem === null || problem.kind === 'limit') return null;
  if (problem.kind === 'absent') return 'There is no frontmatter on line 1.';
  return problem.kind === 'unclosed' ? 'The frontmatter is not closed.' : 'The frontmatter is not valid YAML.';
};

const pastLimit: HostCheck = ({ frontmatter: { problem } }) =>
  problem?.kind === 'limit' ? `The frontmatter was not inspected: ${problem.message}.` : null;

const noName: HostCheck = ({ frontmatter }) =>
  frontmatter.hasAllFields && frontmatter.name === null ? 'There is no name.' : null;

const noDescription: HostCheck = ({ frontmatter }) =>
  frontmatter.hasAllFields && frontmatter.description === null ? 'There is no description.' : null;

const badName: HostCheck = ({ frontmatter: { name }, folderName }) => {
  const problem = name === null ? null : nameProblem(name, folderName);
  return problem === null ? null : `The name ${problem}.`;
};

const tooLong =
  (key: string, maxLength: number): HostCheck =>
  (skill) =>
    lengthOf(skill, key) > maxLength ? `${code(key)} is over ${maxLength.toLocaleString('en-US')} characters.` : null;

const longDescription = tooLong('description', MAX_DESCRIPTION_LENGTH);

const cutListing: HostCheck = (skill) =>
  lengthOf(skill, 'description') + lengthOf(skill, 'when_to_use') > MAX_CLAUDE_CODE_LISTING_LENGTH
    ? `The listing is cut at ${MAX_CLAUDE_CODE_LISTING_LENGTH.toLocaleString('en-US')} characters.`
    : null;

const extraKeys: HostCheck = ({ frontmatter }) => {
  const keys = [...frontmatter.fields.keys()].filter((key) => !isInSpecification(key));
  return keys.length === 0 ? null : `It refuses ${keyList(keys)}.`;
};

const nestedMetadata: HostCheck = ({ frontmatter }) => {
  const metadata = frontmatter.fields.get('metadata')?.value ?? {};
  const isFlat = isRecord(metadata) && Object.values(metadata).every((value) => typeof value === 'string');
  return isFlat ? null : 'The specification allows only text values in `metadata`.';
};

/** Only fields that change how the skill behaves elsewhere are worth a caveat. */
const ignoredKeys =
  (host: HostId): HostCheck =>
  ({ frontmatter }) => {
    const isIgnored = (key: string): boolean =>
      KNOWN_FIELDS.has(key) && !isReadBy(host, key) && key !== 'version' && key !== 'homepage';
    const keys = [...frontmatter.fields.keys()].filter(isIgnored);
    return keys.length === 0 ? null : `It does not document ${keyList(keys)}.`;
  };

const notUtf8: HostCheck = ({ entry }) => (entry.encoding === 'not-utf8' ? 'The file is not UTF-8.' : null);

const byteOrderMark: HostCheck = ({ entry }) =>
  entry.encoding === 'utf8-with-bom' ? 'Some versions skip a file that starts with a byte-order mark.' : null;

const linkedFile: HostCheck = ({ tree, path, entry }) =>
  tree.list(path).get(entry.path)?.kind === 'link'
    ? `Some versions skip a linked file, and ${code(childOf(path, entry.path))} is one.`
    : null;

const listAsHint: HostCheck = ({ frontmatter }) =>
  Array.isArray(frontmatter.fields.get('argument-hint')?.value)
    ? '`argument-hint` is a list, and Copilot CLI wants text.'
    : null;

const gated: HostCheck = ({ frontmatter }) => {
  const block = openClawBlock(frontmatter)?.value;
  if (!isRecord(block)) return null;
  const requires = isRecord(block.requires) && block.always !== true ? block.requires : {};
  const namesIn = (value: unknown): string[] =>
    [value].flat().flatMap((name) => (typeof name === 'string' ? [code(name)] : []));
  const choices = [namesIn(block.os), namesIn(requires.anyBins)].filter((names) => names.length > 0);
  const needs = [
    ...choices.map((names) => names.slice(0, MAX_KEYS_SHOWN).join(' or ')),
    ...[requires.bins, requires.env, requires.config].flatMap(namesIn),
  ];
  return needs.length === 0 ? null : `It loads only with ${listOf(needs, MAX_KEYS_SHOWN)}.`;
};

/** For each host, what stops it from loading a skill, and what it loads only in part. */
const HOSTS: Record<HostId, { refuses: readonly HostCheck[]; caveats: readonly HostCheck[] }> = {
  agentskills: {
    refuses: [
      notUtf8,
      badFrontmatter,
      noName,
      noDescription,
      badName,
      longDescription,
      tooLong('compatibility', MAX_COMPATIBILITY_LENGTH),
      extraKeys,
    ],
    caveats: [nestedMetadata, byteOrderMark],
  },
  // It falls back on the folder's name and the first paragraph.
  'claude-code': {
    refuses: [],
    caveats: [badFrontmatter, noDescription, cutListing, notUtf8, ignoredKeys('claude-code')],
  },
  codex: {
    refuses: [notUtf8, badFrontmatter, noName, noDescription, longDescription],
    caveats: [byteOrderMark, linkedFile, ignoredKeys('codex')],
  },
  // It reads frontmatter line by line where YAML fails, but needs to find a description.
  openclaw: {
    refuses: [(skill) => (skill.frontmatter.problem?.kind === 'syntax' ? null : badFrontmatter(skill)), noDescription],
    caveats: [badFrontmatter, notUtf8, gated, ignoredKeys('openclaw')],
  },
  copilot: {
    refuses: [badFrontmatter, noName, noDescription, badName],
    caveats: [longDescription, listAsHint, notUtf8, ignoredKeys('copilot')],
  },
};

/** Whether each host loads the skill, according to its documentation and to reports of its behaviour. */
export function hostVerdicts(skill: Skill): HostVerdict[] {
  const reasonsFrom = (checks: readonly HostCheck[]): string[] => checks.flatMap((check) => check(skill) ?? []);
  return hostIdSchema.options.map((host) => {
    const title = HOST_TITLES[host];
    const refusals = reasonsFrom([misnamedFile, ...HOSTS[host].refuses]);
    if (refusals.length > 0) return { host, title, verdict: 'does-not-load', reasons: refusals };
    const reasons = reasonsFrom([pastLimit, ...HOSTS[host].caveats]);
    return { host, title, verdict: reasons.length > 0 ? 'loads-with-caveats' : 'loads', reasons };
  });
}
