// The faults that hide other faults. Both scores assume the worst of what they hide, so that damage never pays.
import type { Finding } from '../report/finding.js';
import type { Script } from '../skill/scripts/script.js';
import type { Skill } from '../skill/skill.js';
import type { ScoredSide } from './side.js';

const SCRIPT_NAME = /\.(?:py|sh|bash|zsh|[cm]?[jt]s|rb|pl|ps1)$/i;
const SAMPLE_PATH = /(?:^|\/)(?:assets|references?|examples?|templates?|tests?|evals)\//i;

/** The scripts that are for the agent to run. */
export function toolsOf(skill: Skill): Script[] {
  return skill.scripts.filter(({ role }) => role === 'tool');
}

/** Whether the finding says that a script for the agent is missing, unreadable or does not parse. */
export function breaksScript({ rule, priority, file, subject }: Finding, skill: Skill): boolean {
  if (priority === 'P2') return false;
  if (rule === 'phantom-tooling') return true;
  if (rule === 'script-syntax') return toolsOf(skill).some((script) => script.file === file);
  if (rule === 'broken-reference') return isToolPath(subject) && !subject.startsWith('../');
  const isUnread = (rule === 'file-encoding' || rule === 'limit-exceeded') && skill.files.get(file)?.text === null;
  return isUnread && isToolPath(file);
}

function isToolPath(path: string): boolean {
  return SCRIPT_NAME.test(path) && !SAMPLE_PATH.test(path);
}

/** The finding that kept some of the frontmatter's fields from being checked. */
export function fieldsHiddenBy({ skill, findings }: ScoredSide): Finding | undefined {
  if (skill.frontmatter.hasAllFields) return undefined;
  const cause = skill.frontmatter.problem?.kind === 'limit' ? 'limit-exceeded' : 'frontmatter-invalid';
  return findings.find(({ rule }) => rule === cause);
}

/** An empty skill has no faults to find, which must not pass for quality. */
export function hollowedBy({ findings }: ScoredSide): Finding | undefined {
  return findings.find(({ rule, priority }) => rule === 'thin-instructions' && priority !== 'P2');
}
