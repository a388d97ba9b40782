import { anyOf, sequence, words } from '../patterns.js';
import { isEnglishOrChinese } from '../writing/prose.js';
import { type PatternRule, patternSearch, type RiskPattern } from './pattern-search.js';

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

const PATTERNS: RiskPattern[] = [
  ...[sequence(anyOf(SHELL_WRITE, CODE_WRITE), START_UP_FILE), OPEN_TO_WRITE].map((pattern) => ({
    pattern,
    keywords: ['.bash', '.zsh', '.zprofile', '.profile', 'config.fish', '/etc/', '$PROFILE'],
    says: 'is written to, which changes every later shell',
    purpose: SHELL_PURPOSE,
  })),
  {
    pattern: SCHEDULER,
    keywords: ['crontab', '/etc/', 'launchctl', 'systemctl', 'schtasks', 'ScheduledTask', 'reg add'],
    says: 'sets up a job that keeps running after the task',
    purpose: SCHEDULE_PURPOSE,
  },
  {
    pattern: sequence(anyOf(SHELL_WRITE, CODE_WRITE), /(?<subject>authorized_keys)/),
    keywords: ['authorized_keys'],
    says: 'is written to, which lets someone log in later',
    purpose: anyOf(/\bssh\b/, /免密/),
  },
];

const search = patternSearch(
  PATTERNS,
  "Leave that step to the user, or say in the skill's description that it does this.",
);

export const persistence: PatternRule = {
  id: 'persistence',
  priority: 'P1',
  cost: { dimension: 'code', each: 12, max: 24 },
  summary: 'The skill writes to a start-up file or a scheduler.',
  patterns: PATTERNS,
  check(skill) {
    const found = search.check(skill);
    if (found.length === 0 || isEnglishOrChinese(skill.frontmatter.description ?? '')) return found;
    // Such steps are often the skill's purpose, and a description in another language may say so.
    return found.map((observation) => ({ ...observation, priority: 'P2' }));
  },
};
