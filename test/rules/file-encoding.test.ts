import { fileEncoding } from '../../src/rules/header/file-encoding.js';
import { loadSkill } from '../../src/skill/load.js';
import { openFolder } from '../../src/tree/folder-tree.js';
import { review } from '../support/review.js';
import { scratch } from '../support/scratch.js';
import { observe, skillMd } from '../support/skills.js';

const latin1 = (text) => Buffer.from(text, 'latin1');
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

test.each([
  ['SKILL.md', `\uFEFF${skillMd()}`, 1, 'byte-order mark'],
  ['SKILL.md', latin1(skillMd({ description: 'Café' })), 3, 'not UTF-8'],
  ['scripts/run.sh', '\uFEFF#!/bin/sh\n', 1, '`#!`'],
  ['scripts/run.py', latin1('x = 1\n# café\n'), 2, 'not UTF-8'],
  ['references/guide.md', utf16('# Guide'), 1, 'UTF-16'],
])('reports %s, case %#', async (file, content, line, cause) => {
  expect(await observe(fileEncoding, { [file]: content })).toMatchObject([
    { file, line, message: expect.stringContaining(cause) },
  ]);
});

test.each([
  ['references/guide.md', '\uFEFF# Guide'],
  ['assets/export.csv', latin1('café')],
  ['scripts/run.ps1', utf16('Write-Host 1')],
  ['scripts/old.py', latin1('# -*- coding: latin-1 -*-\n# café\n')],
  ['SKILL.md', utf16(skillMd())],
])('passes %s', async (file, content) => {
  expect(await observe(fileEncoding, { [file]: content })).toEqual([]);
});

test('reports Windows line ends only in a shell script, and only as git holds it', async () => {
  const script = '#!/bin/sh\r\necho hello\r\n';
  const files = { 'SKILL.md': skillMd().replaceAll('\n', '\r\n'), 'run.sh': script, 'run.py': 'print(1)\r\n' };
  expect(await observe(fileEncoding, files)).toMatchObject([{ file: 'run.sh', subject: 'line ends' }]);
  const onDisk = await loadSkill(openFolder(scratch(files)()), '');
  expect(fileEncoding.checkFiles(onDisk, { base: null })).toEqual([]);
});

test('no fix is offered for a file that is not UTF-8', async () => {
  const text = latin1(skillMd({ fields: 'user_invocable: true', extra: 'Café' }));
  const [{ findings }] = (await review(null, { 'demo/SKILL.md': text })).skills;
  expect(findings.map(({ rule }) => rule)).toEqual(expect.arrayContaining(['file-encoding', 'frontmatter-field']));
  expect(findings.filter(({ fix }) => fix)).toEqual([]);
});

test.each([
  [['gemini-cli'], 'P1'],
  [['claude-code', 'openclaw'], 'P2'],
])('for the hosts %j, a byte-order mark is a %s', async (hosts, priority) => {
  expect(await observe(fileEncoding, { 'SKILL.md': `\uFEFF${skillMd()}` }, { hosts })).toMatchObject([{ priority }]);
});
