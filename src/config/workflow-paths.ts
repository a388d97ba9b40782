// The Action's input `paths` is written in a workflow, which a pull request can edit like any other file.
import { posix } from 'node:path';
import { z } from 'zod';
import { parseYaml } from '../common/yaml.js';
import { readTextIfSmall, type Tree } from '../tree/tree.js';

const WORKFLOWS = '.github/workflows';

const stepSchema = z.object({
  uses: z.string().regex(/skilldelta/i),
  with: z.object({ paths: z.string().catch('') }).catch({ paths: '' }),
});
const jobSchema = z.object({ steps: z.array(stepSchema.nullable().catch(null)) }).catch({ steps: [] });
const workflowSchema = z.object({ jobs: z.record(z.string(), jobSchema) }).catch({ jobs: {} });

/** The entries of the input's text, as they are written. */
export function splitPaths(input: string): string[] {
  return (
    input
      .split(/[\n,]/)
      // A block of text is often written as if it were a YAML list.
      .map((entry) => entry.trim().replace(/^- +/, ''))
      .filter((entry) => entry !== '' && !entry.startsWith('#'))
  );
}

/**
 * The paths that the base checked, if the change sets the input of a workflow step to `paths`. An empty input stands for
 * `configured`. Null if the base had the same input, had no such step, or computes its input.
 */
export async function formerInputPaths(
  { base, head }: { base: Tree; head: Tree },
  paths: readonly string[],
  configured: readonly string[],
): Promise<string[] | null> {
  const isCurrent = (input: readonly string[]): boolean => keyOf(input) === keyOf(paths);
  const former: string[][] = [];
  for (const { path: file } of head.list(WORKFLOWS).values()) {
    if (!/\.ya?ml$/.test(file) || !(await inputsIn(head, file)).some(isCurrent)) continue;
    former.push(...(await inputsIn(base, file)));
  }
  if (former.length === 0 || former.some(isCurrent) || former.flat().some((path) => path.includes('${{'))) return null;
  return former.flatMap((input) => (input.length === 0 ? configured : input));
}

function keyOf(paths: readonly string[]): string {
  return [...new Set(paths.map((path) => posix.join(path.replaceAll('\\', '/'), '.')))].sort().join('\n');
}

/** The input of each step that runs the Action. */
async function inputsIn(tree: Tree, file: string): Promise<string[][]> {
  const text = await readTextIfSmall(tree, file);
  const yaml = text !== null && /skilldelta/i.test(text) ? parseYaml(text) : null;
  if (!yaml || yaml.problem) return [];
  const steps = Object.values(workflowSchema.parse(yaml.value).jobs).flatMap((job) => job.steps);
  return steps.flatMap((step) => (step ? [splitPaths(step.with.paths)] : []));
}
