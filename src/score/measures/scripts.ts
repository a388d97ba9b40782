// The level that one script earns on each criterion. rubrics/default.yml says the same in words.
import { code, plural } from '../../common/text.js';
import { isCredentialName } from '../../skill/scripts/names.js';
import type { Trait } from '../../skill/scripts/script.js';
import { levelWithin, type ScriptMeasure } from './measure.js';

/** Deleting counts as writing, since what a script deletes is often its own temporary file. */
const CHANGES_FILES: readonly Trait[] = ['writes-files', 'deletes-files'];
const NO_CHANGES = 'No script was seen to change files.';

export const dependencies: ScriptMeasure = {
  combine: 'worst',
  safeguards: [],
  otherwise: 'No script could be read.',
  rate(_, { packages, programs }) {
    const count = [...packages, ...programs].filter(({ optional }) => !optional).length;
    if (count === 0) return [4, 'needs nothing beyond its language'];
    return [levelWithin(count, [2, 4, 7, 12]), `needs ${plural(count, 'package or program', 'packages or programs')}`];
  },
};

export const failureHandling: ScriptMeasure = {
  combine: 'mean',
  safeguards: ['handles-failure', 'retries', 'sets-timeout'],
  otherwise: 'No script was seen to do network, process or file work.',
  rate(has) {
    if (!has('network', 'process', 'reads-files', ...CHANGES_FILES)) return null;
    if (!has('handles-failure')) return [1, 'handles no failure'];
    if (!has('network')) return [4, 'handles failure', 'handles-failure'];
    if (has('retries')) return [4, 'handles failure and retries', 'retries'];
    return has('sets-timeout')
      ? [3, 'sets a time limit on the network, but never retries', 'network']
      : [2, 'uses the network with no time limit or retry', 'network'];
  },
};

export const errorMessages: ScriptMeasure = {
  combine: 'mean',
  safeguards: ['reports-errors', 'sets-exit-code'],
  otherwise: 'Its scripts have little that can fail.',
  rate(has) {
    if (has('reports-errors') && has('sets-exit-code'))
      return [4, 'explains a failure and exits with a status', 'reports-errors'];
    if (!has('takes-arguments', 'network', 'process')) return null;
    if (has('reports-errors')) return [3, 'explains a failure, but sets no exit status', 'reports-errors'];
    if (has('sets-exit-code')) return [2, 'sets an exit status, but writes no error message', 'sets-exit-code'];
    return [1, 'has no error message of its own'];
  },
};

export const precautions: ScriptMeasure = {
  combine: 'mean',
  safeguards: ['validates-input', 'has-dry-run'],
  otherwise: 'No script was seen to take arguments or change files.',
  rate(has) {
    const lacksPreview = has(...CHANGES_FILES) && !has('has-dry-run');
    if (has('takes-arguments') && !has('validates-input'))
      return [lacksPreview ? 1 : 2, 'does not check its arguments', 'takes-arguments'];
    if (lacksPreview) return [3, 'changes files with no dry run'];
    if (has('takes-arguments')) return [4, 'checks its arguments', 'validates-input'];
    return has(...CHANGES_FILES) ? [4, 'has a dry run', 'has-dry-run'] : null;
  },
};

export const usage: ScriptMeasure = {
  combine: 'worst',
  safeguards: ['has-help'],
  otherwise: 'No script takes arguments.',
  rate(has) {
    if (!has('takes-arguments')) return null;
    return has('has-help')
      ? [4, 'prints its usage', 'has-help']
      : [3, 'takes arguments and prints no usage', 'takes-arguments'];
  },
};

export const confirmation: ScriptMeasure = {
  combine: 'worst',
  safeguards: ['asks-confirmation', 'has-dry-run', 'guards-writes'],
  otherwise: NO_CHANGES,
  rate(has) {
    if (!has(...CHANGES_FILES)) return null;
    if (has('asks-confirmation', 'has-dry-run')) return [4, 'has a confirmation or a dry run'];
    if (has('guards-writes')) return [3, 'looks before it writes, but has no confirmation or dry run', 'guards-writes'];
    return [
      2,
      'changes files with no confirmation or dry run',
      has('deletes-files') ? 'deletes-files' : 'writes-files',
    ];
  },
};

export const inputChecks: ScriptMeasure = {
  combine: 'worst',
  safeguards: ['validates-input', 'injectable-call'],
  otherwise: 'No script was seen to take arguments or build a command.',
  rate(has) {
    if (has('injectable-call')) {
      return [has('validates-input') ? 2 : 1, 'hands text that it built to a shell or to `eval`', 'injectable-call'];
    }
    if (!has('takes-arguments')) return null;
    return has('validates-input')
      ? [4, 'checks its arguments', 'validates-input']
      : [3, 'does not check its arguments', 'takes-arguments'];
  },
};

export const guardedWrites: ScriptMeasure = {
  combine: 'worst',
  safeguards: ['guards-writes', 'asks-confirmation', 'has-dry-run'],
  otherwise: NO_CHANGES,
  rate(has) {
    if (!has(...CHANGES_FILES)) return null;
    if (has('guards-writes', 'asks-confirmation', 'has-dry-run')) return [4, 'guards its writes', 'guards-writes'];
    return [3, 'changes files without a check', has('deletes-files') ? 'deletes-files' : 'writes-files'];
  },
};

export const credentials: ScriptMeasure = {
  combine: 'worst',
  safeguards: [],
  otherwise: 'No script was seen to use a credential.',
  rate(_, { variables }) {
    const credential = variables.find(({ name }) => isCredentialName(name));
    return credential ? [4, `takes ${code(credential.name)} from the environment`] : null;
  },
};

export const readable: ScriptMeasure = {
  combine: 'worst',
  safeguards: [],
  otherwise: 'No script could be read.',
  rate: () => [4, 'can be inspected'],
};

export const machineOutput: ScriptMeasure = {
  combine: 'mean',
  safeguards: ['prints-json', 'sets-exit-code'],
  otherwise: 'No script could be read.',
  rate(has) {
    if (has('prints-json') && has('sets-exit-code')) return [4, 'prints JSON and sets an exit status', 'prints-json'];
    if (has('prints-json')) return [3, 'prints JSON, but sets no exit status', 'prints-json'];
    if (has('sets-exit-code')) return [3, 'sets an exit status, but prints no JSON', 'sets-exit-code'];
    return [2, 'prints no JSON and sets no exit status'];
  },
};

export const options: ScriptMeasure = {
  combine: 'mean',
  safeguards: ['has-options'],
  otherwise: 'No script could be read.',
  rate(has, { variables }) {
    if (has('has-options')) return [4, 'has options', 'has-options'];
    if (has('takes-arguments')) return [3, 'takes arguments, but has no options', 'takes-arguments'];
    return variables.length > 0 ? [3, 'is set up through variables alone'] : [2, 'takes no arguments or variables'];
  },
};
