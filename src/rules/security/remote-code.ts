import { anyOf, sequence, words } from '../patterns.js';
import { type PatternRule, patternSearch, type RiskPattern } from './pattern-search.js';

const DOWNLOADERS = ['curl', 'wget', 'iwr', 'irm', 'Invoke-WebRequest', 'Invoke-RestMethod', 'DownloadString'];
const ADDRESS = /(?<subject>(?:https?:\/\/|\$\{?\w|(?<= )[\w-]{1,60}\.[\w.-]{2,60}\/)[^\s"'`|)]{0,200})/;
const DOWNLOAD = sequence(words(...DOWNLOADERS), /[^|;`\n]{0,120}?/, ADDRESS);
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

const PATTERNS: RiskPattern[] = [
  {
    pattern: sequence(
      DOWNLOAD,
      /(?![^\s"'`|)])[^|;`\n]{0,80}\| {0,20}/,
      AS_ANOTHER_USER,
      anyOf(SHELL, BARE_INTERPRETER),
    ),
    keywords: DOWNLOADERS,
  },
  { pattern: sequence(RUNS_ITS_ARGUMENT, DOWNLOAD), keywords: DOWNLOADERS },
  {
    pattern: sequence(/(?<![\w.])(?:exec|eval)\((?:await )?/, FETCH_CALL, /["'`]?(?<subject>[^\s"'`),]{1,200})/),
    keywords: ['exec(', 'eval('],
  },
].map((entry) => ({ ...entry, says, purpose }));

export const remoteCode: PatternRule = {
  id: 'remote-code',
  priority: 'P1',
  cost: { dimension: 'code', each: 15, max: 30 },
  summary: 'A download is run without being read.',
  ...patternSearch(PATTERNS, 'Install from a package manager, or download a fixed version and check its hash first.'),
};
