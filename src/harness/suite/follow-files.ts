// The base's cases decide. One that names a file which the head renamed or removed would fail the head for that alone.
import { code, listOf, plural } from '../../common/text.js';
import { nameOf } from '../../tree/tree.js';
import type { ListedCase } from '../case-list.js';
import { digestOf } from '../../common/digest.js';
import { asPattern, namesIn, type OldName, replaceNames } from './old-names.js';
import type { Case, Test } from './suite.js';

const MOST_NAMED = 3;

export interface FollowedCases {
  readonly cases: ListedCase[];
  readonly remarks: string[];
  /** Those of the remarks that say what is left out. */
  readonly losses: string[];
}

/**
 * Lets each of the base's checks take a renamed file by either name, in every arm: the old name may also be that of an
 * output. A check that cannot be made to is left out of every arm, and so is a case whose request gives the old path.
 */
export function followFiles(listed: readonly ListedCase[], all: readonly OldName[]): FollowedCases {
  if (all.length === 0) return { cases: [...listed], remarks: [], losses: [] };
  const followed = new Set<OldName>();
  const lost = { check: [] as OldName[][], case: [] as OldName[][] };
  const updated = new Set<string>();

  const follow = (one: Case): Case | null => {
    const names = all.filter(({ old }) => !isOwnFile(one, old));
    const exact = names.filter(({ isLoose }) => !isLoose);
    const paths = exact.filter(({ old }) => old.includes('/'));
    const requested = namesIn([one.prompt, ...one.turns].join('\n'), paths);
    if (requested.length > 0) {
      lost.case.push(requested);
      return null;
    }
    const checks = one.checks.flatMap((check) => {
      const named = namesIn(wantedBy(check.test, one), check.test.kind === 'tools' ? names : exact);
      const test = named.length === 0 ? check.test : withEitherName(check.test, named);
      if (test) named.forEach((name) => followed.add(name));
      else lost.check.push(named);
      return test ? { ...check, test } : [];
    });
    if (checks.length === 0) return null;
    if (checks.length === one.checks.length) updated.add(wordingOf(one, names));
    const expectedOutput = one.expectedOutput && withAliases(one.expectedOutput, namesIn(one.expectedOutput, exact));
    const graded = (some: Pick<Case, 'checks' | 'expectedOutput'>): string =>
      digestOf([some.checks, some.expectedOutput]);
    const changes = { checks, expectedOutput };
    return graded(changes) === graded(one) ? one : { ...one, ...changes, digest: digestOf([one.digest, changes]) };
  };

  const deciding = listed.flatMap((one) => {
    const kept = one.change === null ? follow(one.case) : null;
    return kept ? { ...one, case: kept } : [];
  });
  // An edit that only brings the names up to date would be run twice, and show as a gain.
  const isRepeat = ({ change, case: one }: ListedCase): boolean =>
    change === 'edited' && one.checkerFiles.length === 0 && updated.has(wordingOf(one, []));
  const changed = listed.filter((one) => one.change !== null && !isRepeat(one));
  return { cases: [...deciding, ...changed], ...remarksOn([...followed], lost) };
}

function isOwnFile({ inputs, checks }: Case, name: string): boolean {
  const outputs = checks.flatMap(({ test }) => (test.kind === 'file-exists' ? test.files : []));
  return [...inputs.map(({ path }) => path), ...outputs].some((path) => path === name || nameOf(path) === name);
}

/** The text of what a check asks for. What it forbids is left alone, since no run fails for lacking that. */
function wantedBy(test: Test, { checkerFiles }: Case): string {
  if ('need' in test && test.need === 'none') return '';
  switch (test.kind) {
    case 'tools':
      return test.calls.map((call) => call.trim().replace(/^\S+/, '')).join('\n');
    case 'keywords':
      return test.words.join('\n');
    case 'regex':
      return test.patterns.map(({ source }) => source).join('\n');
    case 'statement':
      return test.statement;
    case 'rubric':
      return test.criteria;
    case 'command': {
      // A checker comes from the base with its own files. Only in the transcript can it meet those of the head.
      const scripts = checkerFiles.filter(({ path }) => test.command.includes(path));
      const source = [test.command, ...scripts.map(({ content }) => String(content))].join('\n');
      return source.includes('transcript.json') ? source : '';
    }
    default:
      return '';
  }
}

function withEitherName(test: Test, names: readonly OldName[]): Test | null {
  if (names.some(({ now }) => now === null)) return null;
  const either = (source: string): string =>
    replaceNames(source, names, ({ old, now }) => `(?:${asPattern(old)}|${asPattern(now ?? old)})`);
  switch (test.kind) {
    case 'tools':
      return { ...test, renamedCalls: test.calls.map((call) => call.replace(/ .*/s, (text) => renamed(text, names))) };
    case 'keywords': {
      const flags = test.caseSensitive ? '' : 'i';
      const patterns = test.words.map((word) => ({ source: either(asPattern(word)), flags }));
      return { kind: 'regex', need: test.need, patterns, file: test.file };
    }
    case 'regex':
      return { ...test, patterns: test.patterns.map(({ source, flags }) => ({ source: either(source), flags })) };
    case 'statement':
      return { ...test, statement: withAliases(test.statement, names) };
    case 'rubric':
      return { ...test, criteria: withAliases(test.criteria, names) };
    default:
      return null;
  }
}

function renamed(text: string, names: readonly OldName[]): string {
  return replaceNames(text, names, ({ old, now }) => now ?? old);
}

/** Tells the judge, in the same words for every arm. */
function withAliases(text: string, names: readonly OldName[]): string {
  const aliases = names.map(({ old, now }) =>
    now === null ? `Disregard what this says of ${old}.` : `${old} may also be called ${now}.`,
  );
  return [text, ...aliases].join('\n');
}

/** Equal for a case with these names brought up to date, and one that was written so. */
function wordingOf({ prompt, turns, user, expectedOutput, checks, inputs }: Case, names: readonly OldName[]): string {
  const exact = names.filter(({ isLoose }) => !isLoose);
  const wording = JSON.stringify([prompt, turns, user, expectedOutput, checks.map(({ test }) => test)]);
  return digestOf([renamed(wording.replaceAll('\\\\.', '.'), exact), inputs]);
}

function remarksOn(
  followed: readonly OldName[],
  lost: Record<'check' | 'case', OldName[][]>,
): Omit<FollowedCases, 'cases'> {
  const renames = followed.map(({ old, now }) => `${code(now ?? old)} for ${code(old)}`);
  const losses = Object.entries(lost).flatMap(([noun, named]) => {
    const files = listOf([...new Set(named.flat().map(({ old }) => code(old)))], MOST_NAMED);
    const count = plural(named.length, noun);
    return named.length === 0 ? [] : `Left out ${count} of the base's suite for naming ${files}, which the head lacks.`;
  });
  const taken = renames.length === 0 ? [] : [`The base's checks also accept ${listOf(renames, MOST_NAMED)}.`];
  return { remarks: [...taken, ...losses], losses };
}
