// The level that one script earns on each criterion. rubrics/default.yml says the same in words.
import { plural } from '../../common/text.js';
import { levelWithin, type RateScript } from './measure.js';

const MAX_LINES_WITHOUT_FUNCTIONS = 150;

export const dependencies: RateScript = (_, { packages, programs }) => {
  const count = [...packages, ...programs].filter(({ optional }) => !optional).length;
  if (count === 0) return [4, 'needs nothing beyond its language'];
  return [levelWithin(count, [2, 4, 7, 12]), `needs ${plural(count, 'package or program', 'packages or programs')}`];
};

export const failureHandling: RateScript = (has) => {
  if (!has('network', 'process', 'reads-files', 'writes-files', 'deletes-files')) {
    return [4, 'does no network, process or file work that could fail'];
  }
  if (!has('handles-failure')) return [1, 'handles no failure'];
  if (!has('network')) return [4, 'handles failure', 'handles-failure'];
  if (has('retries')) return [4, 'handles failure and retries', 'retries'];
  return has('sets-timeout')
    ? [3, 'sets a time limit on the network, but never retries', 'network']
    : [2, 'uses the network with no time limit or retry', 'network'];
};

export const errorMessages: RateScript = (has) => {
  if (has('reports-errors') && has('sets-exit-code'))
    return [4, 'explains a failure and exits with a status', 'reports-errors'];
  if (has('reports-errors')) return [3, 'explains a failure, but sets no exit status', 'reports-errors'];
  if (has('sets-exit-code')) return [2, 'sets an exit status, but writes no error message', 'sets-exit-code'];
  return has('takes-arguments', 'network', 'process')
    ? [1, 'has no error message of its own']
    : [3, 'has little that can fail, and no error message'];
};

export const precautions: RateScript = (has) => {
  const checksInput = !has('takes-arguments') || has('validates-input');
  const hasPreview = !has('writes-files', 'deletes-files') || has('has-dry-run');
  if (checksInput)
    return hasPreview
      ? [4, 'leaves no argument unchecked and no change without a dry run']
      : [3, 'changes files with no dry run'];
  return [hasPreview ? 2 : 1, 'does not check its arguments', 'takes-arguments'];
};

export const help: RateScript = (has) => {
  if (!has('takes-arguments')) return [4, 'takes no arguments to explain'];
  return has('has-help')
    ? [4, 'prints its usage', 'has-help']
    : [3, 'takes arguments and prints no usage', 'takes-arguments'];
};

export const confirmation: RateScript = (has) => {
  if (!has('writes-files', 'deletes-files')) return [4, 'changes no files'];
  if (has('asks-confirmation', 'has-dry-run')) return [4, 'has a confirmation or a dry run'];
  if (has('guards-writes')) return [3, 'looks before it writes, but has no confirmation or dry run', 'guards-writes'];
  return has('deletes-files')
    ? [1, 'deletes files with no confirmation or dry run', 'deletes-files']
    : [2, 'writes files with no confirmation or dry run', 'writes-files'];
};

export const inputChecks: RateScript = (has) => {
  if (has('injectable-call')) {
    return [has('validates-input') ? 2 : 1, 'hands text that it built to a shell or to `eval`', 'injectable-call'];
  }
  if (has('takes-arguments') && !has('validates-input')) return [3, 'does not check its arguments', 'takes-arguments'];
  return [4, 'makes no injectable call and leaves no argument unchecked'];
};

export const guardedWrites: RateScript = (has) => {
  if (!has('writes-files', 'deletes-files')) return [4, 'changes no files'];
  if (has('guards-writes', 'asks-confirmation', 'has-dry-run')) return [4, 'guards its writes', 'guards-writes'];
  return has('deletes-files')
    ? [2, 'deletes files without a check', 'deletes-files']
    : [3, 'writes files without a check', 'writes-files'];
};

export const machineOutput: RateScript = (has) => {
  if (has('prints-json') && has('sets-exit-code')) return [4, 'prints JSON and sets an exit status', 'prints-json'];
  if (has('prints-json')) return [3, 'prints JSON, but sets no exit status', 'prints-json'];
  if (has('sets-exit-code')) return [3, 'sets an exit status, but prints no JSON', 'sets-exit-code'];
  return [2, 'prints no JSON and sets no exit status'];
};

export const options: RateScript = (has, { variables }) => {
  if (has('has-options')) return [4, 'has options', 'has-options'];
  if (has('takes-arguments')) return [3, 'takes arguments, but has no options', 'takes-arguments'];
  return variables.length > 0 ? [3, 'is set up through variables alone'] : [2, 'takes no arguments or variables'];
};

export const functions: RateScript = (has, _, text) => {
  if (has('defines-functions')) return [4, 'is divided into functions', 'defines-functions'];
  const lines = text.split('\n').length;
  return lines > MAX_LINES_WITHOUT_FUNCTIONS ? [2, `has ${plural(lines, 'line')} and no function`] : [4, 'is short'];
};
