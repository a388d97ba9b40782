// Names of programs, variables and network hosts. Those that every system or host provides say nothing about a skill.

/** A set from a list that is written as words with spaces between them. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

const SHELL_BUILT_INS = wordSet(`
  alias bg bind break builtin caller cd command compgen complete compopt continue declare dirs disown echo enable eval
  exec exit export false fc fg getopts hash help history jobs kill let local logout mapfile popd printf pushd pwd read
  readarray readonly return set shift shopt source suspend test time times trap true type typeset ulimit umask unalias
  unset wait`);

const UTILITIES = wordSet(`
  arch awk base64 basename bash bc cal cat chgrp chmod chown cksum clear cmp column comm cp cut date dd df diff dirname
  du egrep env expand expr fgrep file find fmt fold getconf getopt grep groups gunzip gzip head hexdump hostname iconv
  id install join less ln locale logger ls man md5 md5sum mkdir mkfifo mktemp more mv nice nl nohup nproc od paste
  pgrep printenv ps readlink realpath rev rm rmdir sed seq sh sha1sum sha256sum shasum shuf sleep sort split stat
  strings stty sync tac tail tar tee timeout touch tput tr tty uname uniq unlink uptime wc where whereis which whoami
  xargs xxd yes zcat`);

const SYSTEM_VARIABLES = wordSet(`
  APPDATA ARGUMENTS BASHPID BROWSER CDPATH CI CLICOLOR CODEX_HOME COLORTERM COLUMNS COMSPEC DISPLAY EDITOR
  EPOCHREALTIME EPOCHSECONDS EUID FORCE_COLOR FUNCNAME GROUPS HOME HOMEDRIVE HOMEPATH HOSTNAME HOSTTYPE IFS LANG
  LANGUAGE LINENO LINES LOCALAPPDATA LOGNAME MACHTYPE MAPFILE MSYSTEM NODE_ENV NODE_OPTIONS NODE_PATH NO_COLOR OLDPWD
  OPTARG OPTIND OS OSTYPE PAGER PATH PATHEXT PIPESTATUS PPID PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) PS1 PWD
  PYTHONPATH RANDOM REPLY SECONDS SHELL SHELLOPTS SHLVL SUDO_USER SYSTEMROOT TEMP TERM TERM_PROGRAM TMP TMPDIR TZ UID
  USER USERNAME USERPROFILE VIRTUAL_ENV VISUAL WAYLAND_DISPLAY WINDIR`);

const SYSTEM_PREFIX = /^(BASH($|_)|(ZSH|COMP|LC|XDG|WSL|RUNNER|NPM_PACKAGE)_)/;
const SET_BY_HOST = /^(CLAUDE_(PLUGIN|PROJECT|SESSION|SKILL|ENV)_|SKILL_(DIR|ROOT|PATH)$)/;
const CREDENTIAL = /(^|_)(\w{0,6}KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASS|PAT|CREDENTIALS?|DSN|COOKIES?|WEBHOOK)($|_)/i;

export function isSystemProgram(name: string): boolean {
  return SHELL_BUILT_INS.has(name) || UTILITIES.has(name);
}

export function isSystemVariable(name: string): boolean {
  const upper = name.toUpperCase();
  return SYSTEM_VARIABLES.has(upper) || SYSTEM_PREFIX.test(upper) || SET_BY_HOST.test(upper);
}

export function isCredentialName(name: string): boolean {
  return CREDENTIAL.test(name);
}

const SCHEME = /(?:git\+)?(?:https?|wss?|ftps?|ssh):\/\//;
const USER = /[^\s/@]{1,200}@/;
const DOMAIN = /(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}|\d{1,3}(?:\.\d{1,3}){3}/;
/** What may follow a host. Anything else, such as `{` or `$`, means that part of its name is filled in later. */
const HOST_END = /(?=$|[/:?#\s])/;

const URL_START = new RegExp(`^${SCHEME.source}(?:${USER.source})?(${DOMAIN.source})${HOST_END.source}`, 'i');
const BARE_ADDRESS = new RegExp(`^(?:[\\w.-]{1,64}@)?(${DOMAIN.source})${HOST_END.source}`, 'i');
const THIS_MACHINE = /^(127\.|0\.0\.0\.0$)|\.localhost$/;
/** Hosts whose URLs name XML namespaces and schemas, and are never fetched. */
const NAMESPACE = /^(schemas?|ns|xmlns)\.|(^|\.)(w3|purl|json-schema|openxmlformats|sitemaps|oasis-open)\.org$/;

/** The host of a text that starts with a URL. One in the middle of a message is a link for a reader. */
export function hostOfUrl(text: string): string | null {
  return remoteHost(URL_START.exec(text)?.[1]);
}

/** The host of `example.org/path` or `user@example.org:path`, for a word that is known to be an address. */
export function hostOfAddress(text: string): string | null {
  return remoteHost(BARE_ADDRESS.exec(text)?.[1]);
}

function remoteHost(written: string | undefined): string | null {
  const host = written?.toLowerCase();
  return host === undefined || THIS_MACHINE.test(host) || NAMESPACE.test(host) ? null : host;
}
