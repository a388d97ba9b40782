// The faults that hide other faults. Both scores assume the worst of what they hide, so that damage never pays.
import { memoizeWeakly } from '../common/collections.js';
import type { Finding } from '../report/finding.js';
import { thinInstructions } from '../rules/writing/thin-instructions.js';
import type { Script } from '../skill/scripts/script.js';
import type { Skill } from '../skill/skill.js';
import { bodyTokens } from '../skill/tokens.js';
import type { ScoredSide } from './side.js';

/** With room for a command below it. */
const ONE_PARAGRAPH = { blocks: 2, tokens: 200, tokensIfSplit: 70 };
const NO_USABLE_DESCRIPTION = ['description-missing', 'description-short', 'description-unrelated'];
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

function headerProblemIn({ skill, findings }: ScoredSide): Finding | undefined {
  const { problem } = skill.frontmatter;
  const cause = problem?.kind === 'limit' ? 'limit-exceeded' : 'frontmatter-invalid';
  return problem ? findings.find(({ rule }) => rule === cause) : undefined;
}

/** The finding that kept some of the frontmatter's fields from being checked. */
export function fieldsHiddenBy(side: ScoredSide): Finding | undefined {
  return side.skill.frontmatter.hasAllFields ? undefined : headerProblemIn(side);
}

/** A skill with no substance has no faults to find, which must not pass for quality. */
export const hollowedBy = memoizeWeakly((side: ScoredSide): Finding | undefined => {
  const { skill, findings } = side;
  const thin = findings.find(({ rule, priority }) => rule === thinInstructions.id && priority !== 'P2');
  if (thin) return thin;

  // A paragraph can make a skill, but not if nothing says what it is for.
  if (!isOneParagraph(skill)) return undefined;
  const brokenHeader = headerProblemIn(side);
  if (skill.frontmatter.description === null && brokenHeader) return brokenHeader;
  return findings.find(({ rule }) => NO_USABLE_DESCRIPTION.includes(rule));
});

function isOneParagraph(skill: Skill): boolean {
  const tokens = bodyTokens(skill);
  if (tokens > ONE_PARAGRAPH.tokens) return false;
  const blocks = skill.body.blocks.filter(({ kind }) => kind !== 'heading').length;
  return blocks <= ONE_PARAGRAPH.blocks || tokens <= ONE_PARAGRAPH.tokensIfSplit;
}
