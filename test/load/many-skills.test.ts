import { skillFiles, usePullRequests } from '../support/pull-request.js';

const open = usePullRequests();

test('400 touched skills stay within every limit, with blockers first', async () => {
  const names = Array.from({ length: 400 }, (_, index) => `skill-${String(index).padStart(3, '0')}`);
  const base = Object.assign({}, ...names.map((name) => skillFiles(name)));
  // The skills that sort first get a P1, and must not crowd out the blockers of the rest.
  const changes = names.map((name, index) =>
    index < 100
      ? [`skills/${name}/SKILL.md`, `${base[`skills/${name}/SKILL.md`]}\nSee [the guide](指南.md).\n`]
      : [`skills/${name}/scripts/total.py`, null],
  );
  const pull = await open(Object.fromEntries(changes), { base });
  const result = await pull.run();
  expect(result).toMatchObject({ exitCode: 1, warnings: [], outputs: { blockers: '300' } });
  expect(result.report.skills).toHaveLength(400);
  expect(pull.comment).toContain('300');
  expect(result.annotations.slice(0, 9).map(({ name }) => name)).toEqual(Array(9).fill('error'));
  const { annotations } = pull.github.checkRuns[0].output;
  expect(annotations.map(({ annotation_level }) => annotation_level)).toEqual(Array(50).fill('failure'));
  const logged = result.annotations.map(({ properties }) => properties.file);
  expect(annotations.filter(({ path }) => logged.includes(path))).toEqual([]);
  expect(pull.github.requests.length).toBeLessThanOrEqual(10);
});
