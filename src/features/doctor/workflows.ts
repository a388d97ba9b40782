import { parseDocument } from 'yaml';
import { z } from 'zod';
import { code, listOf } from '../../common/text.js';
import type { CheckupItem } from '../../report/doctor.js';
import { readText, type Tree } from '../../tree/tree.js';

export const WORKFLOWS_FOLDER = '.github/workflows';
const USES_THE_ACTION = /^[\s-]*uses:\s*["']?\S*skilldelta/m;
const CHECK_WORKFLOW_NAME = /^skilldelta(-matrix)?\.ya?ml$/;
/** A pull request's default types. Each of the others starts one more run for the same commit. */
const DEFAULT_EVENT_TYPES = ['opened', 'synchronize', 'reopened'];

const oneOrMore = z.union([z.array(z.string()), z.string().transform((one) => [one])]);
const groupSchema = z.union([
  z.string().transform((group) => ({ group, queue: undefined })),
  z.object({ group: z.string(), queue: z.string().optional() }),
]);
const workflowSchema = z.object({
  on: z.union([
    oneOrMore.transform((events) => Object.fromEntries(events.map((event) => [event, null]))),
    z.record(z.string(), z.object({ types: oneOrMore.optional() }).nullable().catch(null)),
  ]),
  concurrency: groupSchema.optional(),
  jobs: z.record(
    z.string(),
    z.object({
      concurrency: groupSchema.optional(),
      steps: z.array(z.object({ uses: z.string().optional() })).default([]),
    }),
  ),
});

export async function checkWorkflows(tree: Tree): Promise<CheckupItem[]> {
  const files: string[] = [];
  const problems: CheckupItem[] = [];
  for (const [name, { path }] of tree.list(WORKFLOWS_FOLDER)) {
    const text = /\.ya?ml$/.test(name) ? ((await readText(tree, path)) ?? '') : '';
    if (!USES_THE_ACTION.test(text)) continue;
    files.push(name);
    problems.push(...checkConcurrency(name, text));
  }
  const named = (names: readonly string[]): string => listOf(names.map((name) => code(name)));
  const checks = files.filter((name) => CHECK_WORKFLOW_NAME.test(name));
  if (checks.length > 1) {
    const message = `${named(checks)} each run the pull-request check, and write over each other's comment.`;
    problems.push({ topic: 'workflow', status: 'warning', message, remedy: 'Keep only one of them.' });
  }
  if (problems.length > 0) return problems;
  if (files.length > 0) return [{ topic: 'workflow', status: 'ok', message: `The Action is used in ${named(files)}.` }];
  const remedy = 'Run `skilldelta init`.';
  return [{ topic: 'workflow', status: 'warning', message: 'No workflow uses the Action.', remedy }];
}

/** A concurrency group keeps one waiting run. It cancels the others, and they report nothing. */
export function checkConcurrency(file: string, text: string): CheckupItem[] {
  const workflow = parseWorkflow(text);
  if (!workflow) return [];
  const jobs = Object.values(workflow.jobs).filter(({ steps }) =>
    steps.some(({ uses }) => uses?.includes('skilldelta')),
  );
  const dropsRuns = [workflow, ...jobs].some(
    ({ concurrency }) => concurrency && concurrency.queue !== 'max' && !concurrency.group.includes('github.run_id'),
  );
  const effect = jobs.length > 0 && dropsRuns ? effectOfCancelledRun(workflow.on) : null;
  if (effect === null) return [];
  const message = `The \`concurrency:\` in ${code(file)} cancels runs that are waiting, which can ${effect}.`;
  return [{ topic: 'workflow', status: 'warning', message, remedy: 'Delete it: runs of the Action may overlap.' }];
}

function effectOfCancelledRun(events: z.output<typeof workflowSchema>['on']): string | null {
  const types = ['pull_request', 'pull_request_target'].flatMap((event) => events[event]?.types ?? []);
  if (types.some((type) => !DEFAULT_EVENT_TYPES.includes(type))) return 'leave the required check waiting forever';
  if ('workflow_run' in events) return "leave a fork's comment out of date";
  return 'issue_comment' in events ? 'drop a command' : null;
}

/** Null for an invalid workflow, which GitHub reports itself. */
function parseWorkflow(text: string): z.output<typeof workflowSchema> | null {
  try {
    return workflowSchema.parse(parseDocument(text).toJS());
  } catch {
    return null;
  }
}
