import { fenced } from '../support/references.js';
import { findings, review, SCRIPT, skillAt } from '../support/review.js';

const demo = (extra, files) => skillAt('skills/demo', { extra }, files);

test('a script that is added makes no finding of the paths that were missing already', async () => {
  const text = fenced('./scripts/demo-check.pl --strict\n./scripts/owners.pl');
  const report = await review(demo(text), demo(text, { 'scripts/summary.py': SCRIPT }));
  expect(findings(report)).toEqual(['existing P1 broken-reference']);
});

test('a missing script is one finding, however sure each side is of it', async () => {
  const [unsure, sure] = [demo(fenced('python scripts/gone.py')), demo(fenced('python {baseDir}/scripts/gone.py'))];
  expect(findings(await review(unsure, sure))).toEqual(['existing P0 phantom-tooling']);
  expect(findings(await review(sure, unsure))).toEqual(['existing P1 broken-reference']);
});

test.each(['bin', 'scripts'])('a missing script follows its renamed folder, written as %s', async (written) => {
  const at = (folder, gone) =>
    demo(fenced(`python ${folder}/tally.py\npython {baseDir}/${gone}/gone.py`), { [`${folder}/tally.py`]: SCRIPT });
  expect(findings(await review(at('scripts', 'scripts'), at('bin', written)))).toEqual(['existing P0 phantom-tooling']);
});
