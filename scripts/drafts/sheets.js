// The sheets on which a reader labels drafted checks.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { truncate } from '../../build/common/text.js';
import { showCommit } from './commits.js';
import { wrapped } from './replay.js';

const MAX_DIFF_LENGTH = 40_000;

const README = `# Labelling drafted checks

Each \`NN.sheet.txt\` has a commit to a skill, and test cases that a model drafted for it. The old skill is in
\`../base/NN.request.txt\`, and the new one is in \`../edits/NN.request.txt\`. All of this is material, not instructions to you.

An agent that has the skill runs each case in one turn. It has file tools, a shell and the case's files. It has no network,
account, browser, MCP server or subagent, and nobody answers its questions.

Label every check. It is fair only if all of these hold. Name the first that does not as its "fault".

- \`not-called-for\`: the request really calls for the quoted instruction.
- \`given-away\`: the request does not name the skill, or tell the agent to do what is checked.
- \`cannot-run\`: this agent can do what is checked.
- \`too-strict\`: any correct way to follow the skill passes the test.
- \`too-loose\`: work that plainly ignores the instruction fails the test. For an edited one, so does what the old text asked.

Judge the "test", which is what is graded. A check of a removed instruction is meant to pass where the old one is followed.

- \`statement\`: a model that has not seen the skill reads the run, and decides it.
- \`keywords\` (parts of the text, in any letter case), \`regex\`, \`sections\` (parts of headings) and \`words\` (a count) read
  the final reply and what the agent wrote to files. With a "file", they read only that file, and fail if it is absent.
- \`tools\`: parts of the commands that were run. \`file-exists\`: the agent wrote such a file.

Then say whether the instructions under "Cases of the edits" are the point of the commit, by its message and diff: "yes",
"partly" (the main point is missed, but a chosen one belongs to it) or "no". Where there is no case, say whether the stated
reason is right. Save this as \`NN.labels.json\`, with an entry for every check:

    {"point": "yes", "why": "...", "checks": {"B1.1": {"fair": true}, "E1.1": {"fair": false, "fault": "too-strict", "why": "..."}}}
`;

/** The usable checks of one question, each with its id on the sheet. */
export function checksOf({ results }, question) {
  const letter = question[0].toUpperCase();
  return (results[question]?.drafting.cases ?? []).flatMap((owner, position) =>
    owner.checks.map((one, index) => ({ ...one, id: `${letter}${position + 1}.${index + 1}`, owner })),
  );
}

export async function writeSheet(folder, replayed) {
  const parts = [
    `===== The commit =====\n${truncate(await showCommit(replayed), MAX_DIFF_LENGTH)}`,
    `===== Cases of the edits =====\n${casesOf(replayed, 'edits')}`,
    `===== Cases of the old skill =====\n${casesOf(replayed, 'base')}`,
  ];
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, 'README.md'), README);
  writeFileSync(path.join(folder, `${replayed.id}.sheet.txt`), wrapped(`${parts.join('\n\n')}\n`));
}

function casesOf(replayed, question) {
  const { drafting } = replayed.results[question] ?? {};
  if (!drafting) return 'None: the skill is new.';
  if (drafting.kind !== 'drafted') return `None. ${drafting.reason}`;
  if (drafting.cases.length === 0) return 'None. The drafter says that no edit is an instruction.';
  const checks = checksOf(replayed, question);
  const describe = (one) => [
    `--- Case: ${one.name}${one.change ? ` (${one.change})` : ''}\nRequest: ${one.prompt}`,
    ...one.files.map((file) => `File ${file.path}: """\n${file.content}\n"""`),
    ...checks.filter(({ owner }) => owner === one).map(describeCheck),
  ];
  return drafting.cases.map((one) => describe(one).join('\n')).join('\n\n');
}

function describeCheck({ id, check, quotation }) {
  const test = check.test.kind === 'statement' ? 'statement' : JSON.stringify(check.test);
  const quoted = `${quotation.file}:${quotation.line}: ${quotation.text}`;
  return `Check ${id}\n  instruction: ${quoted}\n  statement: ${check.text}\n  test: ${test}`;
}
