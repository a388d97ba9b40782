// Which findings get a thread, and which threads are done with. All that must be remembered is in a thread's marker.
import { createHash } from 'node:crypto';
import { groupBy } from '../../common/collections.js';
import type { Thread } from '../review-threads.js';
import { fileOf } from '../../output/phrases.js';
import { comparePriorities, type Finding } from '../../report/finding.js';
import type { Report, SkillReport } from '../../report/report.js';

export interface Candidate {
  /** From the repository's root. */
  readonly path: string;
  readonly finding: Finding;
  readonly fingerprint: string;
}

export interface Marker {
  readonly key: string;
  readonly state: 'open' | 'fixed';
  readonly fingerprint: string;
  /** The head that the thread was begun on. */
  readonly commit: string;
}

export type MarkedThread = Thread & { readonly marker: Marker };

const MARKER = /^<!-- (\S+) thread v1 (open|fixed) (\w+) (\w+) -->/;

export function threadMarker({ key, state, fingerprint, commit }: Marker): string {
  return `<!-- ${key} thread v1 ${state} ${fingerprint} ${commit} -->`;
}

/** The threads of the invocation that has this key. */
export function markedThreads(threads: readonly Thread[], key: string): MarkedThread[] {
  return threads.flatMap((thread) => {
    const [, found, state, fingerprint = '', commit = ''] = MARKER.exec(thread.body) ?? [];
    if (found !== key) return [];
    return [{ ...thread, marker: { key, state: state === 'open' ? state : 'fixed', fingerprint, commit } }];
  });
}

/** The new P0 and P1 findings that have no thread, the gravest first. None if this head has had its review. */
export function unannounced({ skills }: Report, threads: readonly MarkedThread[], head: string): Candidate[] {
  if (threads.some(({ marker }) => marker.commit === head)) return [];
  const announced = new Set(threads.flatMap(({ marker }) => (marker.state === 'open' ? marker.fingerprint : [])));
  const all = skills.flatMap(candidatesIn);
  // GitHub keeps and mails the lines around a comment, and a suggestion repeats its line.
  const withSecret = new Set(all.flatMap(({ path, finding }) => (finding.rule === 'hardcoded-secret' ? path : [])));
  return all
    .filter(({ finding }) => finding.status === 'new' && finding.priority !== 'P2')
    .filter(({ path, fingerprint }) => !announced.has(fingerprint) && !withSecret.has(path))
    .sort((a, b) => comparePriorities(a.finding.priority, b.finding.priority));
}

/** The threads of this head that repeat an earlier one, as when two runs post at the same moment. */
export function repeatedThreads(threads: readonly MarkedThread[], head: string): MarkedThread[] {
  const ofHead = threads.filter(({ marker }) => marker.commit === head);
  return [...groupBy(ofHead, ({ marker }) => marker.fingerprint).values()].flatMap((alike) => alike.slice(1));
}

/** The open threads whose finding is gone. Where a file could not be read, its findings are unknown, and not gone. */
export function fixedThreads({ skills }: Report, threads: readonly MarkedThread[]): MarkedThread[] {
  const standing = new Set(
    skills.flatMap(candidatesIn).flatMap(({ finding, fingerprint }) => (finding.status === 'fixed' ? [] : fingerprint)),
  );
  return threads.filter(
    ({ marker, path }) =>
      marker.state === 'open' && !standing.has(marker.fingerprint) && !skills.some((skill) => isUnread(skill, path)),
  );
}

function isUnread(skill: SkillReport, path: string): boolean {
  if (skill.unscored === null) return skill.notInspected.some((unread) => fileOf(skill, unread) === path);
  return skill.change !== 'removed' && (skill.path === '.' || path.startsWith(`${skill.path}/`));
}

/** As between the two sides, a finding is known by its rule, file and subject, and never by its line. */
function candidatesIn(skill: SkillReport): Candidate[] {
  return skill.findings.map((finding) => {
    const path = fileOf(skill, finding);
    const hash = createHash('sha256').update(JSON.stringify([finding.rule, path, finding.subject]));
    return { path, finding, fingerprint: hash.digest('hex').slice(0, 16) };
  });
}
