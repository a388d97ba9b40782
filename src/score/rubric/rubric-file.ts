import { z } from 'zod';
import { once } from '../../common/collections.js';
import { didYouMean, parseSettings } from '../../common/settings-file.js';
import { readShipped } from '../../common/shipped.js';
import { RULES } from '../../rules/index.js';
import { type MeasureName, MEASURES } from '../measures/index.js';

const DEFAULT_FILE = 'rubrics/default.yml';

const text = z.string().trim().min(1);
const levelsSchema = z.strictObject({ 0: text, 1: text, 2: text, 3: text, 4: text });

const criterionSchema = z.strictObject({
  id: z
    .string()
    .regex(/^[a-z0-9-]+$/, 'expected lower-case letters, digits and hyphens')
    .describe('The id of a default criterion changes that one; any other adds a criterion.'),
  title: text.optional(),
  category: text.optional(),
  levels: levelsSchema.optional().describe('What earns each score, for reviewers and the judge model.'),
  measure: z
    .enum(['none', ...(Object.keys(MEASURES) as MeasureName[])])
    .optional()
    .describe('The built-in measure that scores it. `none` takes a default one away.'),
  rules: z
    .array(z.enum(RULES.map(({ id }) => id)))
    .optional()
    .describe('Rules whose findings limit its score: to 3 for a P2, 2 for a P1 and 0 for a P0.'),
});

export const rubricFileSchema = z.strictObject({
  $schema: z.string().optional(),
  extends: z.enum(['default', 'none']).default('default').describe('`none` replaces the default rubric.'),
  remove: z.array(z.string()).default([]).describe('The ids of default criteria to leave out.'),
  criteria: z.array(criterionSchema).default([]),
});
type RubricFile = z.output<typeof rubricFileSchema>;

export interface RubricCriterion {
  readonly id: string;
  readonly title: string;
  readonly category: string;
  /** What earns each score from 0 to 4. May be empty for a custom criterion that is measured from the files. */
  readonly levels: readonly string[];
  readonly measure: MeasureName | null;
  readonly rules: readonly string[];
}

export interface Rubric {
  readonly criteria: readonly RubricCriterion[];
}

export const defaultRubric: () => Rubric = once(() => parseRubric(DEFAULT_FILE, readShipped(DEFAULT_FILE)));

/** Throws `UsageError`. */
export function parseRubric(file: string, text: string): Rubric {
  const content = parseSettings(file, text, rubricFileSchema.superRefine(checkIds));
  const criteria = inheritedBy(content);
  for (const id of content.remove) criteria.delete(id);
  for (const { id, title, category, levels, measure, rules } of content.criteria) {
    const inherited = criteria.get(id);
    criteria.set(id, {
      id,
      title: title ?? inherited?.title ?? id,
      category: category ?? inherited?.category ?? 'Custom',
      levels: levels ? Object.values(levels) : (inherited?.levels ?? []),
      measure: measure === 'none' ? null : (measure ?? inherited?.measure ?? null),
      rules: rules ?? inherited?.rules ?? [],
    });
  }
  return { criteria: [...criteria.values()] };
}

/** Whether files alone can score it. */
export function isMeasuredFromFiles({ measure, rules }: RubricCriterion): boolean {
  return measure !== null || rules.length > 0;
}

function inheritedBy(content: RubricFile): Map<string, RubricCriterion> {
  const criteria = content.extends === 'none' ? [] : defaultRubric().criteria;
  return new Map(criteria.map((criterion) => [criterion.id, criterion]));
}

function checkIds(content: RubricFile, context: z.RefinementCtx): void {
  const refuse = (path: PropertyKey[], message: string): void => context.addIssue({ code: 'custom', path, message });
  const inherited = inheritedBy(content);
  const hint = (id: string): string => didYouMean(id, inherited.keys()).replace(' Did', ' (did').replace('?', '?)');
  for (const [index, id] of content.remove.entries()) {
    if (!inherited.has(id)) refuse(['remove', index], `there is no such criterion to remove${hint(id)}`);
  }
  const seen = new Set(content.remove);
  for (const [index, { id, levels, measure, rules }] of content.criteria.entries()) {
    if (seen.has(id)) refuse(['criteria', index, 'id'], 'the file names this criterion twice');
    seen.add(id);
    const hasMeasure = measure !== undefined && measure !== 'none';
    if (!inherited.has(id) && !levels && !hasMeasure && !rules?.length) {
      refuse(['criteria', index, 'id'], `a new criterion needs \`levels\`, a \`measure\` or \`rules\`${hint(id)}`);
    }
  }
  if (content.criteria.length === 0 && [...inherited.keys()].every((id) => seen.has(id))) {
    refuse(['criteria'], 'the rubric would have no criteria');
  }
}
