// Rewrites the description on training results, and scores each try on the held-out queries as well.
import { code, listOf, plural } from '../../../common/text.js';
import { isRight, isWrong, type QueryResult } from '../../../report/triggers.js';
import { LONGEST_DESCRIPTION } from '../../../skill/header/known-fields.js';
import { foldQuery, measure, type TriggerRunner } from '../../triggers/index.js';
import type { DescriptionRequest } from './request.js';
import { type Lesson, rewriteDescription } from './rewriter.js';
import { withDescription } from './skill-text.js';
import type { Study } from './study.js';

const MOST_REWRITES = 5;
/** A shorter query is a phrase that any description may fairly use. In bytes, as Chinese says more in a character. */
const SHORTEST_PASTED_BYTES = 30;

/** One that was thrown out has no results. */
export interface Try extends Lesson {
  readonly iteration: number;
  readonly skillText: string;
  readonly heldOut: readonly QueryResult[];
}

/** The original comes first. Throws `Unfinished`. */
export async function search(study: Study, rig: TriggerRunner, request: DescriptionRequest): Promise<[Try, ...Try[]]> {
  const { skill, runtime, rewrites = MOST_REWRITES } = request;
  const run = async (iteration: number, description: string, skillText: string): Promise<Try> => {
    const [side, { runs }] = [study.sideWith(skillText), request.config.triggers];
    const train = await measure({ rig, runs, queries: study.train }, side);
    const heldOut = await measure({ rig, runs, queries: study.heldOut }, side);
    return { iteration, description, skillText, thrownOut: null, train, heldOut };
  };
  runtime.progress.say(
    `Testing the description on ${study.train.length} training and ${study.heldOut.length} held-out queries.`,
  );
  const tries: [Try, ...Try[]] = [await run(0, study.original, skill.entry.text)];
  const rewriter = runtime.model(request.rewriter ?? request.model);

  while (tries.length <= rewrites && !tries.some(leavesNothingToLearn)) {
    const iteration = tries.length;
    runtime.progress.say(`Rewriting the description: attempt ${iteration} of at most ${rewrites}.`);
    const lessons = tries.map(({ description, thrownOut, train }) => ({ description, thrownOut, train }));
    const description = await rewriteDescription(rewriter, {
      skill,
      siblings: study.siblings,
      lessons,
      signal: runtime.interruption,
    });
    const skillText = withDescription(skill.entry.text, description);
    const thrownOut = flawOf(description, study, tries) ?? (await objectionTo(skillText, request));
    tries.push(
      thrownOut === null && skillText !== null
        ? await run(iteration, description, skillText)
        : { iteration, description, skillText: '', thrownOut, train: [], heldOut: [] },
    );
  }
  return tries;
}

export function leavesNothingToLearn({ thrownOut, train }: Try): boolean {
  return thrownOut === null && !train.some(isWrong);
}

/** The rewrite that gains most on the held-out queries, or null if none gains. The shorter one wins a tie. */
export function bestOf([original, ...rewrites]: readonly [Try, ...Try[]]): Try | null {
  // A query that met only errors in either try counts for neither.
  const gainOf = ({ heldOut }: Try): number =>
    heldOut.reduce((gain, now, index) => {
      const before = original.heldOut[index];
      return before?.fired === null || now.fired === null || !before
        ? gain
        : gain + Number(isRight(now)) - Number(isRight(before));
    }, 0);
  const gainers = rewrites.filter((one) => gainOf(one) > 0);
  return gainers.sort((a, b) => gainOf(b) - gainOf(a) || a.description.length - b.description.length)[0] ?? null;
}

function flawOf(description: string, { original, train }: Study, tries: readonly Try[]): string | null {
  const folded = foldQuery(description);
  if (tries.some((one) => foldQuery(one.description) === folded)) return 'It repeats an earlier description.';
  if (description.length > LONGEST_DESCRIPTION) return `It is over ${plural(LONGEST_DESCRIPTION, 'character')}.`;
  const pasted = train.find(({ query }) => {
    const words = foldQuery(query).replace(/[.?!。？！]+$/, '');
    return (
      Buffer.byteLength(words) >= SHORTEST_PASTED_BYTES &&
      folded.includes(words) &&
      !foldQuery(original).includes(words)
    );
  });
  return pasted ? `It pastes a training query: ${code(pasted.query, 60)}.` : null;
}

async function objectionTo(skillText: string | null, request: DescriptionRequest): Promise<string | null> {
  if (skillText === null) return 'It cannot be written into the frontmatter.';
  const added = (await request.addedFindings(skillText)).map(({ priority, rule }) => `${priority} ${code(rule)}`);
  return added.length === 0 ? null : `It adds ${listOf([...new Set(added)])}.`;
}
