import { anyOf, sequence, words } from '../patterns.js';
import type { SkillRule } from '../rule.js';
import { findRisk, type Risk } from './risks.js';

const DOWNLOADER = words('curl, wget, iwr, irm, Invoke-WebRequest, Invoke-RestMethod, DownloadString');
const ADDRESS = /(?<subject>(?:https?:\/\/|\$\{?\w|(?<= )[\w-]{1,60}\.[\w.-]{2,60}\/)[^\s"'`|)]{0,200})/;
const DOWNLOAD = sequence(DOWNLOADER, /[^|;`\n]{0,120}?/, ADDRESS);
const AS_ANOTHER_USER = /(?:sudo (?:-\w+ ){0,3})?(?:env )?(?:\w+=\S{0,80} ){0,3}(?:\/usr)?(?:\/bin\/)?/;
const SHELL = words('(?:ba|z|da|k)?sh(?! -c), iex, Invoke-Expression');
/** With a script or `-c` after it, an interpreter reads the download as data. */
const BARE_INTERPRETER = /(?:python3?|node|ruby|perl|php)(?= -(?:\s|$)| *(?:$|["'`;&)#]))/;
const RUNS_ITS_ARGUMENT = anyOf(
  /\b(?:(?:ba|z)?sh|source) (?:-\w+ )?<\( ?/,
  /\b(?:(?:ba|z)?sh -c|eval) ["']?\$\( ?/,
  /\b(?:iex|Invoke-Expression) ?\([^|\n]{0,60}?/,
);
const FETCH_CALL = /\(?(?:await )?(?:requests\.get|httpx\.get|(?:urllib\.request\.)?urlopen|fetch)\(/;

const says = 'is downloaded and run unread, so whoever controls that address controls the machine';
const purpose = anyOf(/^install|\binstalls\b|\binstaller\b/, /^安装|一键安装/);

const REMOTE_CODE: Risk = {
  topic: 'remoteCode',
  signs: [
    sequence(DOWNLOAD, /(?![^\s"'`|)])[^|;`\n]{0,80}\| {0,20}/, AS_ANOTHER_USER, anyOf(SHELL, BARE_INTERPRETER)),
    sequence(RUNS_ITS_ARGUMENT, DOWNLOAD),
    sequence(/(?<![\w.])(?:exec|eval)\((?:await )?/, FETCH_CALL, /["'`]?(?<subject>[^\s"'`),]{1,200})/),
  ].map((pattern) => ({ pattern, says, purpose })),
  advice: 'Install from a package manager, or download a fixed version and check its hash first.',
};

export const remoteCode: SkillRule = {
  id: 'remote-code',
  priority: 'P1',
  cost: { dimension: 'code', each: 15, max: 30 },
  summary: 'A download is run without being read.',
  check: (skill) => findRisk(skill, REMOTE_CODE),
};
