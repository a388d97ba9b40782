import { Unfinished, UsageError } from '../../../common/errors.js';
import { code, listOf, plural } from '../../../common/text.js';
import type { Halt } from '../../../model/model.js';
import type { BodyResult } from '../../../report/improvement.js';
import type { Skill } from '../../../skill/skill.js';
import { bodyTokens } from '../../../skill/tokens.js';
import { type CourseRequest, estimateCourse, planCourse, type PlannedCourse } from './course.js';
import { limitsOf } from './limits.js';
import { Search, type SearchRequest } from './search.js';

/** The user's own limits. The attempts that ended before one of them was met still stand. */
const CLEAN_STOPS: readonly Halt['cause'][] = ['tokens', 'money', 'time', 'aborted'];

export type BodyRequest = CourseRequest & Omit<SearchRequest, 'course' | 'settings'>;

export interface ImprovedBody {
  readonly result: BodyResult;
  /** Set only when the result is `improved`. */
  readonly skill: Skill | null;
}

/** Looks for a body that does better than the skill's own on cases that the rewriter never sees. */
export async function improveBody(request: BodyRequest): Promise<ImprovedBody> {
  const empty = {
    bodyTokens: bodyTokens(request.skill),
    split: null,
    diagnosis: [],
    attempts: [],
    best: null,
    notes: [],
  };
  let course: PlannedCourse;
  try {
    course = await planCourse(request);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { result: { ...empty, status: 'skipped', reason: error.message }, skill: null };
  }

  request.bench.onProgress({ kind: 'estimate', estimate: estimateCourse(course) });
  const isAbout = (prompt: string, { cases }: PlannedCourse['training']): boolean =>
    cases.some((listed) => listed.case.prompt === prompt);
  const comments = request.comments.filter(
    ({ prompt }) => isAbout(prompt, course.training) && !isAbout(prompt, course.heldOut),
  );
  const search = new Search({ ...request, course, settings: request.config.improve, comments });
  let ending: string;
  try {
    ending = await search.run();
  } catch (error) {
    if (!(error instanceof Unfinished)) throw error;
    const halt = request.bench.lab.client.halted();
    if (!halt || !CLEAN_STOPS.includes(halt.cause) || search.attempts.length === 0 || search.floor !== null) {
      return { result: { ...empty, status: 'incomplete', reason: error.message }, skill: null };
    }
    ending = halt.reason;
  }

  const { diagnosis, attempts, best } = search;
  const namesOf = ({ cases }: PlannedCourse['training']): string[] => cases.map(({ name }) => name);
  const result: BodyResult = {
    ...empty,
    status: best ? 'improved' : 'nothing-better',
    reason: diagnosis.length + attempts.length === 0 ? 'The diagnosis found no problem to work on.' : ending,
    split: { training: namesOf(course.training), heldOut: namesOf(course.heldOut) },
    diagnosis,
    attempts,
    best: best?.iteration ?? null,
    notes: [...limitsOf(attempts, best), ...setUpNotes(course, search, request.comments.length - comments.length)],
  };
  return { result, skill: best?.version.skill ?? null };
}

function setUpNotes({ alone }: PlannedCourse, { passedOver }: Search, unusedComments: number): string[] {
  const notes = [...alone.remarks, ...alone.notRun.map(({ name, reason }) => `${code(name)} was left out. ${reason}`)];
  if (passedOver.size > 0) {
    const names = listOf([...passedOver].map((id) => code(id)));
    notes.push(`The knowledge file says that ${names} failed on this very text, so that was not tried again.`);
  }
  if (unusedComments > 0) {
    notes.push(`The rewriter was not shown ${plural(unusedComments, 'comment')} on held-out or unknown cases.`);
  }
  return notes;
}
