import { UsageError } from '../../common/errors.js';
import { code } from '../../common/text.js';
import { requirePolicy } from '../../report/notices.js';
import type { SkillReport } from '../../report/report.js';
import { toJson } from '../../output/review-files.js';
import { EXIT } from '../exit-codes.js';
import { forDisplay, reviewWorkspace } from '../local-review.js';
import type { AddCommand } from '../main.js';
import { type Format, formatOption, paletteOf, print } from '../output.js';
import { openWorkspace } from '../workspace.js';

export const addCompare: AddCommand = (program, finish) => {
  program
    .command('compare')
    .description('two skills side by side')
    .argument('<a>', "a skill's folder")
    .argument('<b>', "another skill's folder")
    .addOption(formatOption())
    .option('-c, --config <file>', "use this config in place of the repository's")
    .action(async (a: string, b: string, { format, config }: { format: Format; config?: string }) => {
      const skills = [await checkOne(a, config), await checkOne(b, config)] as const;
      const { sideBySideMarkdown, sideBySideText } = await import('../../output/side-by-side.js');
      if (format === 'json') print(toJson({ schemaVersion: 1, skills }));
      else print(format === 'text' ? sideBySideText(skills, paletteOf(process.stdout)) : sideBySideMarkdown(skills));
      if (skills.some(({ error }) => error !== null)) finish(EXIT.unfinished);
    });
};

async function checkOne(path: string, config: string | undefined): Promise<SkillReport> {
  const workspace = await openWorkspace([path]);
  const report = forDisplay(await reviewWorkspace(workspace, [path], { config }), workspace);
  requirePolicy(report.notices);
  const skill = report.skills.find((one) => one.path === workspace.display(workspace.paths[0] ?? ''));
  if (!skill) throw new UsageError(`${code(path)} is a folder of skills. Name one skill's own folder.`);
  return skill;
}
