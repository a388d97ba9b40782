import { groupBy } from '../common/collections.js';
import type { Finding } from '../report/finding.js';
import { normalizeGlob, pathMatcher } from '../skill/discover.js';
import type { SkillFiles } from '../skill/read-files.js';
import { inlineWaivers } from '../skill/waivers.js';
import { kindOf } from './findings.js';
import type { ConfigWaiver } from './settings.js';

interface Waiver {
  readonly reason: string;
  readonly source: 'inline' | 'config';
  /** True if its `path` is exactly this skill, and not a folder or a glob that contains it. */
  readonly namesSkill?: boolean;
}

type WaiverLookup = (finding: Finding) => Waiver | null;
export type WaiversByPath = (skillPath: string) => WaiverLookup;

export function configWaivers(waivers: readonly ConfigWaiver[]): WaiversByPath {
  const compiled = waivers.map((waiver) => ({
    ...waiver,
    hasSkill: pathMatcher([waiver.path]),
    hasFile: pathMatcher([waiver.file ?? '.']),
  }));
  return (skillPath) => (finding) => {
    const found = compiled.filter(
      (waiver) => isAbout(waiver, finding) && waiver.hasSkill(skillPath) && waiver.hasFile(finding.file),
    );
    const namesSkill = found.some(({ path }) => normalizeGlob(path) === skillPath);
    return found[0] ? { reason: found[0].reason, source: 'config', namesSkill } : null;
  };
}

/** A waiver of one missing file holds whichever of the two rules reports that file. */
function isAbout({ rule, subject }: ConfigWaiver, finding: Finding): boolean {
  if (subject === undefined) return rule === finding.rule;
  return kindOf(rule) === kindOf(finding.rule) && isSubject(subject, finding.subject);
}

/** Users copy a subject from a report, where a secret is masked with or without its prefix. */
function isSubject(written: string, subject: string): boolean {
  const withSameMasks = written.replace(/x{8,}/g, (mask, at: number) => subject.slice(at, at + mask.length));
  return withSameMasks === subject && (written === subject || /x{8}/.test(subject));
}

export function waiversWrittenIn(skill: SkillFiles): WaiverLookup {
  const valid = inlineWaivers(skill).filter(({ reason }) => reason !== '');
  const waivers = groupBy(valid, ({ rule, file }) => `${kindOf(rule)}\0${file}`);
  return ({ rule, file, line }) => {
    const found = waivers
      .get(`${kindOf(rule)}\0${file}`)
      ?.find(({ covers }) => covers.from <= line && line <= covers.to);
    return found ? { reason: found.reason, source: 'inline' } : null;
  };
}

/** For a side that is trusted, where every waiver counts. */
export function applyAllWaivers(findings: readonly Finding[], skill: SkillFiles, inConfig: WaiverLookup): Finding[] {
  const inline = waiversWrittenIn(skill);
  return findings.map((finding) => waive(finding, inConfig(finding) ?? inline(finding)));
}

export interface HeadWaivers {
  readonly inPolicy: WaiverLookup;
  readonly inline: WaiverLookup;
  /** The waivers in the head's config. */
  readonly proposed: WaiverLookup;
  readonly isApproved: (finding: Finding) => boolean;
}

/** Sets the status of a finding at the head. A change cannot waive its own blocker without approval. */
export function withHeadStatus(finding: Finding, counterpart: Finding | undefined, waivers: HeadWaivers): Finding {
  const matched: Finding = { ...finding, status: counterpart ? 'existing' : 'new' };
  // A waiver in config follows the skill when it is moved or copied.
  const trusted = waivers.inPolicy(finding) ?? (counterpart?.waiver?.source === 'config' ? counterpart.waiver : null);
  if (trusted) return waive(matched, trusted);
  const added = waivers.inline(finding) ?? waivers.proposed(finding);
  if (!added) return matched;
  const needsNoApproval = added.source === 'inline' && (finding.priority !== 'P0' || counterpart?.status === 'waived');
  if (needsNoApproval || waivers.isApproved(finding)) return waive(matched, added);
  return { ...matched, waiver: { reason: added.reason, source: added.source, pending: true } };
}

function waive(finding: Finding, waiver: Waiver | null): Finding {
  return waiver
    ? { ...finding, status: 'waived', waiver: { reason: waiver.reason, source: waiver.source, pending: false } }
    : finding;
}
