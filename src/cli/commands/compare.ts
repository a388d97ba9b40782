import { UsageError } from '../../common/errors.js';
import { code } from '../../common/text.js';
import { requirePolicy } from '../../report/notices.js';
import type { SkillReport } from '../../report/report.js';
import { EXIT } from '../exit-codes.js';
import { forDisplay, reviewWorkspace } from '../local-review.js';
import { type AddCommand, configOption, formatOption } from '../options.js';
import { type Format, printDescribed } from '../output.js';
import { openWorkspace } from '../workspace.js';

export const addCompare: AddCommand = (program, finish) => {
  program
    .command('compare')
    .description('show two skills side by side')
    .argument('<a>', "a skill's folder")
    .argument('<b>', "another skill's folder")
    .addOption(formatOption())
    .addOption(configOption())
    .action(async (a: string, b: string, { format, config }: { format: Format; config?: string }) => {
      const skills = [await checkOne(a, config), await checkOne(b, config)] as const;
      const { describeComparison } = await import('../../output/results/compare.js');
      printDescribed(format, { schemaVersion: 1, skills }, describeComparison(skills));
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
