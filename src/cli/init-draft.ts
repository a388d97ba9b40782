// `init suite` and `init triggers`.
import path from 'node:path';
import { UsageError } from '../common/errors.js';
import { writeOutput } from '../common/output.js';
import { requireWritable } from '../common/ownership.js';
import { code, shellCommand } from '../common/text.js';
import { defaultPolicy, loadPolicy } from '../config/load.js';
import { findExisting, querySetDraft, suiteDraft } from '../features/drafts/index.js';
import { withModelRuntime } from '../model/runtime.js';
import { loadSkill } from '../skill/load.js';
import { isParsed } from '../skill/skill.js';
import { openFolder } from '../tree/folder-tree.js';
import { requireModel, runtimeSetup } from './model-options.js';
import { tell } from './output.js';
import { openWorkspace } from './workspace.js';

export async function initDraft(part: 'suite' | 'triggers', typed: string, named: string | undefined): Promise<void> {
  const { root, tree, paths } = await openWorkspace([typed]);
  const skill = await loadSkill(tree, paths[0] ?? '');
  if (!isParsed(skill)) throw new UsageError(`There is no readable ${code('SKILL.md')} in ${code(typed)}.`);
  const { config } = (await loadPolicy(tree, null)) ?? defaultPolicy();
  const kind = part === 'suite' ? suiteDraft : querySetDraft;
  const patterns = part === 'suite' ? config.benchmark.suites : config.triggers.sets;
  const shown = (file: string): string => code(path.relative('.', path.resolve(root, file)), Infinity);

  // The disk is asked, and not git, to which an ignored file does not exist.
  const existing = await findExisting(kind, openFolder(root), skill.path, patterns);
  if (existing) {
    tell(`Kept ${shown(existing.file)}, and drafted nothing: the skill has a ${kind.noun} already.`);
    if (!existing.isUsed) tell(`To have it run, move it to ${code(kind.file)} or list it in ${code(kind.placesKey)}.`);
    return;
  }
  const file = path.join(root, skill.path, kind.file);
  await requireWritable(path.relative('.', path.dirname(file)) || '.');
  const model = requireModel(named, config.benchmark);
  const outcome = await withModelRuntime(runtimeSetup(config.benchmark, { cache: false }), (runtime) => {
    tell(`Drafting a ${kind.noun} with ${code(model)}.`);
    return kind.write(runtime.model(model), skill, runtime.interruption);
  });
  if (outcome.kind !== 'ok') throw new Error(`${outcome.reason} Nothing was written.`);

  // One may have been saved while the model was writing.
  if (!(await writeOutput(file, outcome.value.text, 'create'))) {
    throw new Error(`${shown(file)} was saved meanwhile, so it was left alone.`);
  }
  tell(`Wrote ${shown(file)}, with ${outcome.value.summary}.`);
  tell(`${kind.advice} Then run ${shellCommand('skilldelta', kind.command, typed, '--model', model)}.`);
}
