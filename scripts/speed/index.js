// Measures the built CLI on any folder of skills, as ratios. docs/performance.md gives the method.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { copySkills, repositoryWithOneChange } from './inputs.js';
import { measureInTurns } from './measure.js';

const CLI = path.join(import.meta.dirname, '../../dist/cli/index.js');
/** The comparison with a peer has no bound, since checking a whole collection is not the main job. */
const MAX = { scale: 12, change: 3, megabytes: 600 };
const COPIES = 10;
const FEW_SKILLS = 10;

const check = (name, cwd, ...args) => ({ name, cwd, command: [process.execPath, CLI, 'check', ...args] });

/** Each figure is the time of its second job over that of its first. */
const FIGURES = {
  peer: ({ once, peer }) => [{ name: 'peer', cwd: once, command: peer }, check('skilldelta', once, '.')],
  scale({ once, scratch, skills }) {
    const many = path.join(scratch, 'many');
    for (let copy = 0; copy < COPIES; copy++) copySkills(once, path.join(many, `copy-${copy}`));
    const job = check(`${COPIES * skills.length} skills`, many, '.');
    reviewedBy(job, COPIES * skills.length);
    return [check(`${skills.length} skills`, once, '.'), job];
  },
  change({ once, scratch, skills, large }) {
    // A skill that holds others would bring them along, and the count would be wrong.
    const sources = skills
      .filter((skill) => !skills.some((other) => other !== skill && (skill === '.' || other.startsWith(`${skill}/`))))
      .map((skill) => path.join(once, skill))
      .filter((folder) => existsSync(path.join(folder, 'SKILL.md')));
    return [FEW_SKILLS, large].map((count, index) => {
      const root = repositoryWithOneChange(path.join(scratch, `repository-${index}`), sources, count);
      const job = check(`one change among ${count}`, root, '--base', 'HEAD~1');
      reviewedBy(job, 1);
      return job;
    });
  },
};

/** The paths of the skills that a job reviews. A run that skipped its work must not pass for a fast one. */
function reviewedBy({ name, cwd, command: [program, ...args] }, expected = null) {
  const run = spawnSync(program, [...args, '--format', 'json'], { cwd, encoding: 'utf8', maxBuffer: Infinity });
  if (run.status !== 0 && run.status !== 1) throw new Error(`${name}: ${run.stderr.replace(/^error: /, '').trim()}`);
  const paths = JSON.parse(run.stdout).skills.map((skill) => skill.path);
  if (expected !== null && paths.length !== expected) throw new Error(`${name}: ${paths.length} were reviewed.`);
  return paths;
}

/** Prints a figure, and returns whether it is within its bounds. */
function report(figure, jobs, results) {
  const [first, second] = results;
  const ratio = second.seconds / first.seconds;
  const isMet = ratio <= (MAX[figure] ?? Infinity) && (figure !== 'scale' || second.peakMegabytes < MAX.megabytes);
  const memory = figure === 'scale' ? `, in under ${MAX.megabytes} MB` : '';
  const bound = figure in MAX ? `at most ${MAX[figure]}${memory}` : 'no bound';
  const byCpu = first.cpuSeconds === null ? '' : `; ${(second.cpuSeconds / first.cpuSeconds).toFixed(2)} by CPU time`;
  console.log(`${isMet ? 'ok  ' : 'OVER'} ${figure}: ${ratio.toFixed(2)} times as long (${bound})${byCpu}`);
  for (const [index, { seconds, cpuSeconds, peakMegabytes }] of results.entries()) {
    const usage = cpuSeconds === null ? '' : `, ${cpuSeconds.toFixed(2)} s of CPU, ${peakMegabytes.toFixed(0)} MB`;
    console.log(`       ${jobs[index].name}: ${seconds.toFixed(2)} s${usage}`);
  }
  return isMet;
}

function measureAll(folder, peer, { only, runs, large }) {
  if (!existsSync(folder)) throw new Error(`There is no folder at ${folder}.`);
  if (only === 'peer' && peer.length === 0) throw new Error("Give the peer's command after the folder and --.");
  const figures = only ? [only] : Object.keys(FIGURES).filter((figure) => figure !== 'peer' || peer.length > 0);
  const scratch = mkdtempSync(path.join(tmpdir(), 'skilldelta-speed-'));
  try {
    const once = path.join(scratch, 'once');
    copySkills(folder, once);
    const skills = reviewedBy(check(folder, once, '.'));
    return figures.map((figure) => {
      const jobs = FIGURES[figure]({ once, scratch, skills, peer, large });
      return report(figure, jobs, measureInTurns(jobs, runs, scratch));
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function wholeNumber(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

new Command('npm run speed --')
  .description('Measures the built CLI. Exits with 1 if a figure is over its bound, and with 2 if it cannot measure.')
  .argument('<folder>', 'any folder of skills')
  .argument('[peer...]', "after --: another linter's command, which is run inside a copy of the folder")
  .addOption(new Option('--only <figure>', 'measure one figure').choices(Object.keys(FIGURES)))
  .option('--runs <count>', 'timed runs of each command', wholeNumber, 5)
  .option('--large <count>', 'skills in the large repository', wholeNumber, 5000)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action((folder, peer, options, command) => {
    try {
      process.exitCode = measureAll(path.resolve(folder), peer, options).every(Boolean) ? 0 : 1;
    } catch (error) {
      command.error(`error: ${error.message}`);
    }
  })
  .parse();
