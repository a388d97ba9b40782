import { UsageError } from '../../common/errors.js';
import { code } from '../../common/text.js';
import { requirePolicy } from '../../report/notices.js';
import type { SkillReport } from '../../report/report.js';
import { forDisplay, reviewWorkspace } from '../local-review.js';
import { type AddCommand, type CommonOptions, configOption, formatOption } from '../options.js';
import { EXIT, printResult } from '../output.js';
import { openWorkspace } from '../workspace.js';

export const addCompare: AddCommand = (program, finish) => {
  program
    .command('compare')
    .description('show two skills side by side')
    .argument('<a>', "a skill's folder")
    .argument('<b>', "another skill's folder")
    .addOption(formatOption())
    .addOption(configOption())
    .action(async (a: string, b: string, { format, config }: CommonOptions) => {
      const skills = [await checkOne(a, config), await checkOne(b, config)] as const;
      const { describeComparison } = await import('../../output/results/compare.js');
      printResult(format, { schemaVersion: 1, skills }, () => describeComparison(skills));
      if (skills.some(({ error }) => error !== null)) finish(EXIT.unfinished);
    });
};

async function checkOne(path: string, config: string | undefined): Promise<SkillReport> {
  const workspace = await openWorkspace([path]);
  const report = forDisplay(await reviewWorkspace(workspace, { config }), workspace);
  requirePolicy(report.notices);
  const skill = report.skills.find((one) => one.path === workspace.display(workspace.paths[0] ?? ''));
  if (!skill) throw new UsageError(`${code(path)} is a folder of skills. Name one skill's own folder.`);
  return skill;
}
