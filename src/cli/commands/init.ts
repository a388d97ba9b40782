import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Argument } from 'commander';
import { UsageError } from '../../common/errors.js';
import { readShipped } from '../../common/shipped.js';
import { code } from '../../common/text.js';
import { CONFIG_FILE, defaultPolicy, loadPolicy } from '../../config/load.js';
import { blankReviewSheet } from '../../score/index.js';
import { loadSkill } from '../../skill/load.js';
import { isParsed, REVIEW_SHEET } from '../../skill/skill.js';
import { findRepository } from '../../tree/git.js';
import type { AddCommand } from '../main.js';
import { tell } from '../output.js';
import { openWorkspace } from '../workspace.js';

type Part = 'workflow' | 'config' | 'eval';

interface NewFile {
  readonly file: string;
  readonly text: string;
}

const EXAMPLES = `
Examples:
  skilldelta init                   the workflow and the config
  skilldelta init eval skills/pdf   a sheet for a reviewer's rubric scores`;

export const addInit: AddCommand = (program) => {
  program
    .command('init')
    .description("write the workflow, the config or a reviewer's EVAL.md")
    .addArgument(new Argument('[part]', 'only this part').choices(['workflow', 'config', 'eval']))
    .argument('[skill]', "for eval: the skill's folder (default: this folder)")
    .option('--force', 'replace files that are already there')
    .addHelpText('after', EXAMPLES)
    .action(async (part: Part | undefined, skill: string | undefined, { force = false }: { force?: boolean }) => {
      if (part !== 'eval' && skill !== undefined) throw new UsageError(`Only ${code('init eval')} takes a skill.`);
      const files = part === 'eval' ? [await reviewSheet(skill ?? '.')] : await repositoryFiles(part);
      for (const file of files) write(file, force);
    });
};

async function repositoryFiles(part: Part | undefined): Promise<NewFile[]> {
  const root = (await findRepository('.'))?.root ?? '.';
  const otherSpelling = '.skilldelta.yaml';
  const config = existsSync(path.join(root, otherSpelling)) ? otherSpelling : CONFIG_FILE;
  const templates = [
    { part: 'workflow', file: '.github/workflows/skilldelta.yml', template: 'templates/workflows/skilldelta.yml' },
    { part: 'config', file: config, template: 'templates/config.yml' },
  ];
  return templates
    .filter((one) => one.part === (part ?? one.part))
    .map(({ file, template }) => ({ file: path.join(root, file), text: readShipped(template) }));
}

async function reviewSheet(typed: string): Promise<NewFile> {
  const { root, tree, paths } = await openWorkspace([typed]);
  const skill = await loadSkill(tree, paths[0] ?? '');
  if (!isParsed(skill)) throw new UsageError(`There is no readable ${code('SKILL.md')} in ${code(typed)}.`);
  const { rubric } = (await loadPolicy(tree, null)) ?? defaultPolicy();
  return { file: path.join(root, skill.path, REVIEW_SHEET), text: blankReviewSheet(skill, rubric) };
}

function write({ file, text }: NewFile, force: boolean): void {
  const shown = code(path.relative('.', file));
  if (existsSync(file) && !force) {
    tell(`Kept ${shown}, which is already there. ${code('--force')} replaces it.`);
    return;
  }
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
  tell(`Wrote ${shown}.`);
}
