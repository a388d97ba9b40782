import { obedient } from './benchmark.js';

/** A line of every skill that `skillMd` makes. */
export const QUOTED = 'Group its rows by month, and add up the amounts.';

export const isForJudge = ({ system }) => system.startsWith('You score a skill');

/**
 * A model that is `obedient` in a benchmark. As the rubric's judge it gives 3, with a real quotation, and `override` may
 * change any part of an opinion.
 */
export function judging(override = () => ({})) {
  return (request) => {
    if (!isForJudge(request)) return obedient(request);
    const { skill, criteria } = JSON.parse(request.messages[1].content);
    const usual = { score: 3, file: 'SKILL.md', quotation: QUOTED, reason: 'The steps are plain.' };
    return { json: { opinions: criteria.map(({ id }) => ({ id, ...usual, ...override(id, skill.files[0].text) })) } };
  };
}

export function criterionOf(skill, id) {
  return skill.scores.rubric.criteria.find((criterion) => criterion.id === id);
}

export function idsFrom(skill, source) {
  return skill.scores.rubric.criteria.filter((criterion) => criterion.source === source).map(({ id }) => id);
}
