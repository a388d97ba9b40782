import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { groupBy } from '../../common/collections.js';
import { parseJson } from '../../common/json.js';
import { fileHashOf, requireWritable, writeOwnFiles } from '../../common/ownership.js';
import { compareText } from '../../common/text.js';
import { renderLeaderboard } from '../leaderboard.js';
import type { Leaderboard } from '../../report/leaderboard.js';
import type { SkillReport } from '../../report/report.js';
import { benchmarkBadge, collectionBadge, scoreBadge } from './badges.js';
import { asset, type ExtraPage, framer } from './frame.js';
import { rankingPages } from './pages.js';
import { type Placing, skillPage } from './skill-page.js';

const DATA_FILE = 'leaderboard.json';
const ASSETS = new Map([
  ['site.css', () => ['page.css', 'table.css', 'chart.css'].map(asset).join('')],
  ['site.js', () => asset('site.js')],
]);
/** The hashes of those in 0.1.0, which kept no record of its files. */
const FIRST_ASSETS = ['73230bbcb8a7b13b', 'ea0850f6a6763685'];

const slugsSchema = z.array(z.object({ slug: z.string().regex(/^[a-z0-9-]+$/) }));
const earlierSiteSchema = z.object({
  tool: z.object({ name: z.literal('skilldelta') }),
  skills: slugsSchema,
  benchmarks: slugsSchema,
});

export interface Site {
  readonly leaderboard: Leaderboard;
  readonly skills: readonly SkillReport[];
  readonly repositoryUrl: string | null;
  readonly extraPages: readonly ExtraPage[];
}

/** Writes the site, and removes the pages that an earlier one had for skills that are gone. */
export async function writeSite(folder: string, site: Site): Promise<void> {
  await requireWritable(folder);
  const files = filesOf(site);
  const stale = (await earlierPages(folder)).filter((name) => !files.has(name));
  await writeOwnFiles(folder, files, isSiteFile, stale);
}

async function earlierPages(folder: string): Promise<string[]> {
  const file = path.join(folder, DATA_FILE);
  if (!(await stat(file).catch(() => null))?.isFile()) return [];
  const { data } = earlierSiteSchema.safeParse(parseJson(await readFile(file, 'utf8')));
  if (!data) return [];
  return [
    ...data.skills.flatMap(({ slug }) => [`skill/${slug}.html`, `badges/${slug}.svg`, `badges/${slug}.benchmark.svg`]),
    ...data.benchmarks.map(({ slug }) => `benchmark/${slug}.html`),
  ];
}

function isSiteFile(text: string, name: string): boolean {
  switch (path.extname(name)) {
    case '.json':
      return earlierSiteSchema.safeParse(parseJson(text)).success;
    case '.md':
      return text.startsWith('# Skill leaderboard: ') && / · skilldelta \S+<\/sub>\n$/.test(text);
    case '.html':
      return text.startsWith('<!doctype') && / · skilldelta \S+<\/span>\n<\/footer>\n<\/body>\n<\/html>\n$/.test(text);
    case '.svg':
      return (
        /^<svg .*\n<title>.*\n<clipPath id="round">.*\n<g .* fill="#3d444d"/.test(text) && text.endsWith('</svg>\n')
      );
    default:
      return text === ASSETS.get(name)?.() || FIRST_ASSETS.includes(fileHashOf(text));
  }
}

function filesOf({ leaderboard: board, skills, repositoryUrl, extraPages }: Site): Map<string, () => string> {
  const pages = [...rankingPages(board), ...extraPages.map((page) => ({ ...page, file: `${page.name}.html` }))];
  const frame = framer(board, pages);
  const files = new Map<string, () => string>([
    [DATA_FILE, () => `${JSON.stringify(board)}\n`],
    ['leaderboard.md', () => renderLeaderboard(board)],
    ...ASSETS,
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
