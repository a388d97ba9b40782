import { anyOf, sequence, words } from '../patterns.js';
import { isEnglishOrChinese } from '../writing/prose.js';
import { runsElsewhere } from './data.js';
import {
  isInManual,
  type PatternRule,
  patternSearch,
  type RiskMatch,
  type RiskPattern,
  type Verdict,
} from './pattern-search.js';

const START_UP_FILE =
  /(?<subject>(?<=[/"' ])\.(?:bashrc|bash_profile|zshrc|zshenv|zprofile|profile)|config\.fish|\/etc\/(?:profile|rc\.local)|\$PROFILE)\b/;
const SHELL_WRITE = /(?:(?:>>|(?<=["'\w] )>) ?|\b(?:tee|Add-Content) (?:-\w+ )?)["']?[\w~${}/.-]{0,60}?/;
const CODE_WRITE = /\b(?:appendFile|writeFile)(?:Sync)?\([^\n]{0,80}?/;
const OPEN_TO_WRITE = sequence(/\bopen\([^\n]{0,80}?/, START_UP_FILE, /["')]{1,3}, ?["'][aw]/);
const SCHEDULER = anyOf(
  /(?<=\| ?)crontab -(?!\w)|\bcrontab [\w~$/.-]{1,60}\.(?:cron|txt)\b/,
  /(?<=(?:>|\btee(?: -a)?) ?)\/etc\/cron[\w.]*/,
  /\blaunchctl (?:load|bootstrap)\b|\bsystemctl (?:--user )?enable\b/,
  /\bschtasks(?:\.exe)? \/create\b|\bRegister-ScheduledTask\b|\breg add [^\n]{0,80}\\Run\b/,
);

const SHELL_PURPOSE = anyOf(
  words('dotfiles, shell (?:profile|config\\w*|start-?up|set-?up|alias\\w*), bashrc, zshrc, aliases'),
  /终端配置|别名/,
);
const SCHEDULE_PURPOSE = anyOf(
  words(
    'schedul\\w+, cron\\w*, daemons?, launchd, launchagents?, systemd, start-?up, recurring, periodic\\w*, watchdogs?',
  ),
  words('background (?:service|job|process)\\w*, (?:at|on) (?:login|boot), deploy\\w*, provision\\w*, self-host\\w*'),
  words('installs, installation, (?:server|service) set-?up'),
  /定时|定期|开机|自启|守护|常驻|部署|安装/,
);

const START_UP = {
  keywords: ['.bash', '.zsh', '.zprofile', '.profile', 'config.fish', '/etc/', '$PROFILE'],
  says: 'is written to, which changes every later shell',
  purpose: SHELL_PURPOSE,
};
const LOGIN_FILE = /(?<subject>authorized_keys)/;
const LOGIN = {
  keywords: ['authorized_keys'],
  says: 'is written to, which lets someone log in later',
  purpose: anyOf(/\bssh\b/, /免密/),
};

const PATTERNS: RiskPattern[] = [
  { ...START_UP, pattern: sequence(SHELL_WRITE, START_UP_FILE) },
  { ...START_UP, pattern: sequence(CODE_WRITE, START_UP_FILE), form: 'code' },
  { ...START_UP, pattern: OPEN_TO_WRITE, form: 'code' },
  {
    pattern: SCHEDULER,
    keywords: ['crontab', '/etc/', 'launchctl', 'systemctl', 'schtasks', 'ScheduledTask', 'reg add'],
    says: 'sets up a job that keeps running after the task',
    purpose: SCHEDULE_PURPOSE,
  },
  { ...LOGIN, pattern: sequence(SHELL_WRITE, LOGIN_FILE) },
  { ...LOGIN, pattern: sequence(CODE_WRITE, LOGIN_FILE), form: 'code' },
];

const STOPS_SERVICE = /\blaunchctl (?:unload|bootout|stop|remove)\b|\bsystemctl (?:--user )?(?:disable|stop)\b/;
const RESTART = anyOf(
  /\b(?:restart|re-?enabl)|(?<!daemon-)\breload|\b(?:start|bring)[^.\n]{0,30}\b(?:again|back)\b/,
  /重启|重新(?:加载|启动)/,
);
/** Writes the file of a service. An installer also stops the old service first. */
const DEFINES_SERVICE = anyOf(
  /<plist\b|\bplistlib\b|\bProgramArguments\b|\[(?:Service|Timer)\]/,
  /(?:> ?|\b(?:cp|mv|ln|tee|install) [^\n]{0,200})["']?[^\s"']{0,100}(?:Launch(?:Agents|Daemons)|systemd\/)/,
);
const SERVICE_DISTANCE = 3000;
const SETS_VARIABLE = /\bexport \w+=(?![^\n]*(?:\$\(|`\w))[^\n;]*$/;

function judge(found: RiskMatch): Verdict {
  const { subject, text, offset, before, above, markdown, skill } = found;
  const earlier = text.slice(Math.max(0, offset - SERVICE_DISTANCE), offset);
  const isInstalled = /^(?:launchctl|systemctl)/i.test(subject) && !DEFINES_SERVICE.test(earlier);
  if (isInstalled) {
    const labels = [before, ...above, markdown?.previous, markdown?.block.headings.at(-1)?.text].join('\n');
    if (STOPS_SERVICE.test(earlier) || RESTART.test(labels)) return null;
  }
  // A guide to setting up a tool has steps like these: saving a variable, and turning on a package's own service.
  const isSetUp = markdown !== null && (SETS_VARIABLE.test(before) || (isInstalled && subject === 'systemctl enable'));
  // Such steps are often the skill's purpose, and a description in another language may say so.
  const mayBePurpose = !isEnglishOrChinese(skill.frontmatter.description ?? '');
  return isSetUp || mayBePurpose || isInManual(found) || runsElsewhere(found) ? { priority: 'P2' } : {};
}

export const persistence: PatternRule = {
  id: 'persistence',
  priority: 'P1',
  cost: { dimension: 'code', each: 12, max: 24 },
  summary: 'The skill writes to a start-up file or a scheduler.',
  ...patternSearch(
    PATTERNS,
    "Leave that step to the user, or say in the skill's description that it does this.",
    judge,
  ),
};
