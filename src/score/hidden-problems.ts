// Problems that hide other problems. Both scores assume the worst about what is hidden, so breaking a skill never helps.
import { memoizeWeakly } from '../common/collections.js';
import type { Finding } from '../report/finding.js';
import { limitExceeded } from '../rules/collection/limit-exceeded.js';
import { descriptionMissing } from '../rules/header/description-missing.js';
import { descriptionShort } from '../rules/header/description-short.js';
import { descriptionUnrelated } from '../rules/header/description-unrelated.js';
import { fileEncoding } from '../rules/header/file-encoding.js';
import { frontmatterInvalid } from '../rules/header/frontmatter-invalid.js';
import { brokenReference } from '../rules/references/broken-reference.js';
import { phantomTooling } from '../rules/references/phantom-tooling.js';
import { scriptSyntax } from '../rules/scripts/script-syntax.js';
import { isAlias } from '../rules/writing/prose.js';
import { thinInstructions } from '../rules/writing/thin-instructions.js';
import { type Skill, toolScripts } from '../skill/skill.js';
import { bodyTokens } from '../skill/tokens.js';
import type { ScoredSide } from './side.js';

/** The limits leave room for a command below the paragraph. */
const ONE_PARAGRAPH = { blocks: 2, tokens: 200, tokensIfSplit: 70 };
const NO_USABLE_DESCRIPTION = [descriptionMissing.id, descriptionShort.id, descriptionUnrelated.id];
const SCRIPT_NAME = /\.(?:py|sh|bash|zsh|[cm]?[jt]s|rb|pl|ps1)$/i;
const SAMPLE_PATH = /(?:^|\/)(?:assets|references?|examples?|templates?|tests?|evals)\//i;

/** Whether the finding says that a script for the agent is missing, unreadable or does not parse. */
export function breaksScript({ rule, priority, file, subject }: Finding, skill: Skill): boolean {
  if (priority === 'P2') return false;
  // A missing file that is only a warning may belong to someone else.
  if (rule === phantomTooling.id) return priority === 'P0';
  if (rule === scriptSyntax.id) return toolScripts(skill).some((script) => script.file === file);
  if (rule === brokenReference.id) return priority === 'P0' && isToolPath(subject) && !subject.startsWith('../');
  const isUnread = (rule === fileEncoding.id || rule === limitExceeded.id) && skill.files.get(file)?.text === null;
  return isUnread && isToolPath(file);
}

function isToolPath(path: string): boolean {
  return SCRIPT_NAME.test(path) && !SAMPLE_PATH.test(path);
}

function frontmatterFinding({ skill, findings }: ScoredSide): Finding | undefined {
  const { problem } = skill.frontmatter;
  const cause = problem?.kind === 'limit' ? limitExceeded.id : frontmatterInvalid.id;
  return problem ? findings.find(({ rule }) => rule === cause) : undefined;
}

/** The finding that kept some of the frontmatter's fields from being checked. */
export function unreadFieldsFinding(side: ScoredSide): Finding | undefined {
  return side.skill.frontmatter.hasAllFields ? undefined : frontmatterFinding(side);
}

/** The finding that shows a skill to be almost empty. Such a skill has few other findings, but must not score well. */
export const nearlyEmptyFinding = memoizeWeakly((side: ScoredSide): Finding | undefined => {
  const { skill, findings } = side;
  const thin = findings.find(({ rule, priority }) => rule === thinInstructions.id && priority !== 'P2');
  if (thin) return thin;

  // One paragraph is enough for a skill, but only with a usable description.
  if (!isOneParagraph(skill) || isAlias(skill)) return undefined;
  const brokenHeader = frontmatterFinding(side);
  if (skill.frontmatter.description === null && brokenHeader) return brokenHeader;
  return findings.find(({ rule }) => NO_USABLE_DESCRIPTION.includes(rule));
});

function isOneParagraph(skill: Skill): boolean {
  const tokens = bodyTokens(skill);
  if (tokens > ONE_PARAGRAPH.tokens) return false;
  const blocks = skill.body.blocks.filter(({ kind }) => kind !== 'heading').length;
  return blocks <= ONE_PARAGRAPH.blocks || tokens <= ONE_PARAGRAPH.tokensIfSplit;
}
