import type { Dimension } from '../../report/scores.js';

export type DimensionId = Dimension['id'];

export const DIMENSIONS: readonly Pick<Dimension, 'id' | 'title' | 'possible'>[] = [
  { id: 'documentation', title: 'Documentation', possible: 30 },
  { id: 'code', title: 'Code and security', possible: 30 },
  { id: 'configuration', title: 'Configuration', possible: 20 },
  { id: 'maintenance', title: 'Maintenance', possible: 20 },
];

export interface Cost {
  readonly dimension: DimensionId;
  /** For one finding at the rule's own priority. */
  readonly each: number;
  /** For all of the rule's findings together. */
  readonly most: number;
}

const costIn =
  (dimension: DimensionId) =>
  (each: number, most: number = each): Cost => ({ dimension, each, most });
const documentation = costIn('documentation');
const code = costIn('code');
const configuration = costIn('configuration');
const maintenance = costIn('maintenance');

/**
 * What each rule costs. A fault costs at least as much as the faults that it can hide: a short description hides an
 * unclear one. Null is for findings that depend on the neighbours, since the same files must give the same number.
 */
export const COSTS: ReadonlyMap<string, Cost | null> = new Map([
  ['thin-instructions', documentation(30)],
  ['merge-conflict', documentation(15)],
  ['limit-exceeded', documentation(15, 30)],
  ['unclosed-fence', documentation(10, 20)],
  ['broken-reference', documentation(6, 30)],
  ['no-examples', documentation(6)],
  ['path-anchor', documentation(4, 8)],
  ['token-budget', documentation(5)],
  ['reference-manual', documentation(4)],
  ['library-as-skill', documentation(4)],
  ['unsubstantiated-claim', documentation(1, 3)],

  ['phantom-tooling', code(30)],
  ['hardcoded-secret', code(30)],
  ['hidden-text', code(30)],
  ['instruction-override', code(15, 30)],
  ['exfiltration', code(15, 30)],
  ['remote-code', code(15, 30)],
  ['persistence', code(12, 24)],
  ['privilege-bypass', code(12, 24)],
  ['script-syntax', code(6, 12)],
  ['no-error-handling', code(5, 10)],
  ['undocumented-dependency', code(4, 8)],
  ['undocumented-env', code(4, 8)],
  ['not-executable', code(4, 8)],

  ['skill-md-missing', configuration(20)],
  ['frontmatter-invalid', configuration(20)],
  ['description-missing', configuration(20)],
  ['description-short', configuration(20)],
  ['description-unrelated', configuration(12)],
  ['unclear-trigger', configuration(7)],
  ['name-invalid', configuration(6)],
  ['description-long', configuration(5)],
  ['frontmatter-field', configuration(4, 8)],
  ['host-metadata', configuration(3, 6)],
  ['file-encoding', configuration(4, 8)],

  ['no-evals', maintenance(4)],
  ['waiver-invalid', maintenance(2, 4)],
  ['no-license', maintenance(3)],
  ['no-version', maintenance(2)],
  ['unused-file', maintenance(2, 8)],

  ['trigger-overlap', null],
  ['manifest-drift', null],
]);
