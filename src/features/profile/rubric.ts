import { z } from 'zod';
import { UsageError } from '../../common/errors.js';
import { didYouMean, parseSettings } from '../../common/settings-file.js';
import { readShipped } from '../../common/shipped.js';
import { code, listOf } from '../../common/text.js';
import { clamp } from '../../harness/stats/moments.js';
import { readText, type Tree } from '../../tree/tree.js';
import type { ProfileSettings } from './settings.js';

const SHIPPED = 'rubrics/profile.yml';

const LOG_SIGNALS = [
  'log-speed',
  'log-in-time',
  'log-fixed',
  'log-verified',
  'log-unrepeated',
  'log-resolved',
  'log-tools',
  'log-uncorrected',
  'log-compliant',
] as const;
export type LogSignal = (typeof LOG_SIGNALS)[number];

export const SIGNALS = ['tasks', 'probes', 'speed', 'consistency', ...LOG_SIGNALS] as const;
export type SignalId = (typeof SIGNALS)[number];

const textSchema = z.string().trim().min(1);

const dimensionSchema = z.strictObject({
  title: textSchema.max(60),
  weight: z.number().nonnegative(),
  formula: z
    .strictObject(Object.fromEntries(SIGNALS.map((id) => [id, z.number().nonnegative().optional()])))
    .refine((formula) => Object.values(formula).some(Boolean), 'expected at least one signal with a weight'),
  levels: z.strictObject({ 0: textSchema, 1: textSchema, 2: textSchema, 3: textSchema, 4: textSchema, 5: textSchema }),
});
export type ProfileDimension = z.infer<typeof dimensionSchema> & { readonly id: string };

const settingsShape = {
  scale: z
    .array(z.number().positive().max(100))
    .length(5)
    .refine((starts) => starts.every((start, index) => start > (starts[index - 1] ?? 0)), 'expected rising scores'),
  seconds: z
    .strictObject({ fast: z.number().nonnegative(), slow: z.number() })
    .refine(({ fast, slow }) => fast < slow, 'expected `fast` to be less than `slow`'),
};
const shippedSchema = z.strictObject({ ...settingsShape, dimensions: z.record(z.string(), dimensionSchema) });
const changesSchema = z
  .strictObject({ ...settingsShape, dimensions: z.record(z.string(), dimensionSchema.partial()) })
  .partial();

export interface ProfileRubric extends Omit<z.infer<typeof shippedSchema>, 'dimensions'> {
  readonly dimensions: readonly ProfileDimension[];
  /** The dimensions that come with tasks. */
  readonly shipped: readonly string[];
}

/** The shipped rubric, with the user's changes. Throws a `UsageError` if they are not valid. */
export async function loadRubric(tree: Tree, settings: ProfileSettings): Promise<ProfileRubric> {
  const shipped = parseSettings(SHIPPED, readShipped(SHIPPED), shippedSchema);
  const changes = settings.rubric === undefined ? {} : await readChanges(tree, settings.rubric);
  const dimensions = new Map(Object.entries(shipped.dimensions));
  for (const [id, change] of Object.entries(changes.dimensions ?? {})) {
    const merged = dimensionSchema.safeParse({ ...dimensions.get(id), ...change });
    if (!merged.success) {
      const missing = listOf(merged.error.issues.map(({ path }) => code(path.join('.'))));
      const problem = `adds the dimension ${code(id)}, which has no ${missing}.`;
      throw new UsageError(`${code(settings.rubric ?? '')} ${problem}${didYouMean(id, dimensions.keys())}`);
    }
    dimensions.set(id, merged.data);
  }
  for (const [id, weight] of Object.entries(settings.weights)) {
    const dimension = dimensions.get(id);
    if (!dimension) {
      throw new UsageError(
        `\`profile.weights\` names ${code(id)}, which is not a dimension.${didYouMean(id, dimensions.keys())}`,
      );
    }
    dimensions.set(id, { ...dimension, weight });
  }
  if (![...dimensions.values()].some(({ weight }) => weight > 0)) {
    throw new UsageError('Every dimension of the profile has the weight 0. At least one must count.');
  }
  return {
    scale: changes.scale ?? shipped.scale,
    seconds: changes.seconds ?? shipped.seconds,
    dimensions: [...dimensions].map(([id, dimension]) => ({ id, ...dimension })),
    shipped: Object.keys(shipped.dimensions),
  };
}

async function readChanges(tree: Tree, file: string): Promise<z.infer<typeof changesSchema>> {
  const text = await readText(tree, file);
  if (text === null) throw new UsageError(`\`profile.rubric\` names ${code(file)}, which is not in the repository.`);
  return parseSettings(file, text, changesSchema);
}

/** The score, from 0 to 1, of an answer that took this long. */
export function speedOf(seconds: number, { fast, slow }: ProfileRubric['seconds']): number {
  return clamp((slow - seconds) / (slow - fast), 0, 1);
}
