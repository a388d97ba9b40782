// The study of docs/draft-quality.md. It needs no endpoint, but `npm run compile` first.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { pickCommits } from './commits.js';
import { printCounts } from './count.js';
import { replay } from './replay.js';
import { writeSheet } from './sheets.js';

const listIn = (folder) => path.join(folder, 'commits.json');

async function replayAll(folder) {
  const all = [];
  for (const picked of JSON.parse(readFileSync(listIn(folder), 'utf8'))) all.push(await replay(folder, picked));
  return all;
}

const program = new Command('node scripts/drafts/index.js');

program
  .command('pick <folder> <git-directories...>')
  .description('pick commits, and save their requests')
  .option('--each <count>', 'commits from each repository', '3')
  .option('--seed <text>', 'decides which commits are taken', '1')
  .action(async (folder, directories, { each, seed }) => {
    if (!/^[1-9]\d*$/.test(each)) program.error('--each takes a whole number from 1.');
    const resolved = directories.map((directory) => path.resolve(directory));
    const picked = await pickCommits(resolved, { each: Number(each), seed });
    mkdirSync(folder, { recursive: true });
    writeFileSync(listIn(folder), JSON.stringify(picked, null, 2), { flag: 'wx' });
    await replayAll(folder);
    console.log(`The requests of ${picked.length} commits are in ${folder}.`);
  });

program
  .command('sheets <folder>')
  .description('replay the replies, save any further request, and write the sheets for a reader')
  .action(async (folder) => {
    for (const replayed of await replayAll(folder)) {
      const waiting = Object.values(replayed.results).filter((result) => result?.drafting.kind === 'unanswered');
      for (const { drafting } of waiting) console.log(drafting.reason);
      if (waiting.length === 0) await writeSheet(path.join(folder, 'sheets'), replayed);
    }
  });

program
  .command('count <folder>')
  .description('print the figures, with those of the labels if there are any')
  .action(async (folder) => printCounts(await replayAll(folder), path.join(folder, 'sheets')));

await program.parseAsync();
