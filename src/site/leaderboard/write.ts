import { readdir } from 'node:fs/promises';
import path from 'node:path';
import pMap from 'p-map';
import { groupBy } from '../../common/collections.js';
import { messageOf, UsageError } from '../../common/errors.js';
import { makeFolder, removeOutput, writeOutput } from '../../common/output.js';
import { code, compareText } from '../../common/text.js';
import { renderLeaderboard } from '../../render/leaderboard.js';
import type { Leaderboard } from '../../report/leaderboard.js';
import type { SkillReport } from '../../report/report.js';
import { benchmarkBadge, collectionBadge, scoreBadge } from './badges.js';
import { asset, type ExtraPage, framer } from './frame.js';
import { rankingPages } from './pages.js';
import { type Placing, skillPage } from './skill-page.js';

const FILES_AT_ONCE = 16;
const FOLDERS = ['skill', 'benchmark', 'badges'];
/** The names that a slug gives, and nothing that a person would choose. */
const GENERATED = /^([a-z0-9-]+-)?[0-9a-f]{8}(\.benchmark)?\.(html|svg)$/;
const DATA_FILE = 'leaderboard.json';

export interface Site {
  readonly leaderboard: Leaderboard;
  readonly skills: readonly SkillReport[];
  readonly repositoryUrl: string | null;
  readonly extraPages: readonly ExtraPage[];
}

/** Writes the site, and removes the pages that an earlier one had for skills that are gone. */
export async function writeSite(folder: string, site: Site): Promise<void> {
  await prepare(folder);
  const files = filesOf(site);
  await pMap(files, ([file, render]) => writeOutput(path.join(folder, file), render()), { concurrency: FILES_AT_ONCE });
  for (const within of FOLDERS) {
    const names = await readdir(path.join(folder, within));
    const stale = names.filter((name) => GENERATED.test(name) && !files.has(`${within}/${name}`));
    await pMap(stale, (name) => removeOutput(path.join(folder, within, name)), { concurrency: FILES_AT_ONCE });
  }
}

async function prepare(folder: string): Promise<void> {
  const present = await readdir(folder).catch((): string[] => []);
  if (present.includes('index.html') && !present.includes(DATA_FILE)) {
    throw new UsageError(
      `${code(folder)} has an ${code('index.html')} that is not a leaderboard's. Name another folder.`,
    );
  }
  try {
    for (const within of FOLDERS) await makeFolder(path.join(folder, within));
  } catch (error) {
    throw new UsageError(`The site cannot be written to ${code(folder)}: ${messageOf(error)}`);
  }
}

/** Each is rendered only as it is written, so that memory does not grow with the number of pages. */
function filesOf({ leaderboard: board, skills, repositoryUrl, extraPages }: Site): Map<string, () => string> {
  const pages = [...rankingPages(board), ...extraPages.map((page) => ({ ...page, file: `${page.name}.html` }))];
  const frame = framer(board, pages);
  const files = new Map<string, () => string>([
    [DATA_FILE, () => `${JSON.stringify(board)}\n`],
    ['leaderboard.md', () => renderLeaderboard(board)],
    ['site.css', () => ['page.css', 'table.css', 'chart.css'].map(asset).join('')],
    ['site.js', () => asset('site.js')],
    ['badges/all.svg', () => collectionBadge(board.skills)],
    ...pages.map((page) => [page.file, () => frame(page)] as const),
  ]);

  const reports = new Map(skills.map((skill) => [skill.path, skill]));
  const allPlacings = board.benchmarks.flatMap((ranking) =>
    [...ranking.results, ...ranking.missing].map((row): Placing => ({ ...row, ranking })),
  );
  const placingsByPath = groupBy(allPlacings, (placing) => placing.path);
  for (const standing of board.skills) {
    const skill = reports.get(standing.path);
    if (!skill) continue;
    const placings = placingsByPath.get(standing.path) ?? [];
    // The first by name, or the badge would change its model whenever another had the newest result.
    const [benchmark] = placings
      .flatMap((placing) => ('benchmark' in placing ? placing.benchmark : []))
      .sort((a, b) => compareText(a.model, b.model));
    files.set(`skill/${standing.slug}.html`, () =>
      frame(skillPage({ board, standing, skill, placings, repositoryUrl })),
    );
    files.set(`badges/${standing.slug}.svg`, () => scoreBadge(standing));
    files.set(`badges/${standing.slug}.benchmark.svg`, () => benchmarkBadge(benchmark));
  }
  return files;
}
