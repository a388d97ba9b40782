// Tells a vendor's own installer from a stranger's script, by what the skill says about the owner of its address.
import { memoizeWeakly } from '../../common/collections.js';
import { wordSet } from '../../skill/scripts/names.js';
import { nameOfSkill, type Skill } from '../../skill/skill.js';
import { type Address, isCovered, type Owner, ownerOf, parseAddress } from './addresses.js';

/** Where common toolchains publish their installers. Skills on any subject need these tools. */
const TOOLCHAINS = [
  ...wordSet(`
    astral.sh sh.rustup.rs bun.sh bun.com deno.land get.pnpm.io get.volta.sh fnm.vercel.app nodesource.com pyenv.run
    install.python-poetry.org bootstrap.pypa.io pixi.sh micro.mamba.pm get.sdkman.io get.rvm.io mise.run dot.net
    getcomposer.org get.docker.com get.k3s.io nixos.org chocolatey.org get.scoop.sh sdk.cloud.google.com aka.ms gh.io
    claude.ai ollama.com github.com/homebrew github.com/nvm-sh github.com/helm`),
];
/** These say what a site is for, and not whose it is. */
const COMMON_WORDS = wordSet(`
  api app apps bin cdn cli cloud code data dev doc docs download downloads example file files get helper helpers
  install installer run script scripts setup shell skill skills static test tool tools update updates web`);

const URL_IN_TEXT = /https?:\/\/[^\s"'`<>|()[\]]{1,300}/gi;
const DOWNLOAD_COMMAND = /\b(?:curl|wget|iwr|irm|Invoke-\w+|DownloadString)\b/i;
const RUNS_IT = /\b(?:(?:ba|z|da)?sh|eval|exec|source|iex|python3?|node)\b|\.ps1\b|install/i;
const HOST_IN_TEXT = /(?<![\w./@-])(?:[a-z\d-]{1,63}\.){1,4}[a-z]{2,10}(?![\w-])/gi;
const WORD = /[a-z\d][a-z\d-]*/gi;
/** A word with a capital inside a sentence, and the first word of a command. */
const PRODUCT_NAME = /(?<=[^\s.!?:#*>-] |[\u4E00-\u9FFF（(])[A-Z][A-Za-z\d-]+|(?<=`)[a-z][a-z\d-]+(?=[ `])/g;
const COMMAND_NAME = /^(?:\$ )?([a-z][a-z\d-]+) /gm;
/** What a vendor adds to its product's name where that domain is taken. */
const DOMAIN_FILLER = /^(?:get|try|use)(?=\w{3})|(?<=\w{3})(?:hq|cd|labs)$/;
const PRODUCT_KIND = /(?<=\w{4})-?(?:ctl|cli|sdk|api|db|js|cloud|search|server)$/;

interface Subjects {
  /** The products that the skill names, in lower case. */
  readonly names: ReadonlySet<string>;
  /** The sites that it links to or calls, apart from its installers. */
  readonly sites: ReadonlySet<string>;
  /** The names of those that have a domain of their own. */
  readonly siteNames: ReadonlySet<string>;
}

export function isVendor(address: Address, skill: Skill): boolean {
  return isCovered(address, TOOLCHAINS) || isSubject(ownerOf(address), subjectsOf(skill));
}

/** The words that may be a product's name. */
export function telltaleWords(text: string): string[] {
  return (text.toLowerCase().match(/[a-z]{4,}/g) ?? []).filter((word) => !COMMON_WORDS.has(word));
}

function isSubject({ site, name, isShared }: Owner, { names, sites, siteNames }: Subjects): boolean {
  if (/^\d*$/.test(name)) return false;
  if (sites.has(site)) return true;
  // Anyone can take a product's name on a shared host, or under another ending than the skill's links have.
  if (isShared || siteNames.has(name)) return false;
  return [name, name.replace(DOMAIN_FILLER, '')].some((word) => names.has(word) && !COMMON_WORDS.has(word));
}

/** A product is often its maker's name and its kind, as `acmectl` is. */
function withMaker(product: string): string[] {
  return [product, product.replace(PRODUCT_KIND, '')];
}

const subjectsOf = memoizeWeakly((skill: Skill): Subjects => {
  const description = skill.frontmatter.description ?? '';
  const name = nameOfSkill(skill);
  const names = [name, ...name.split('-'), ...(description.match(WORD)?.slice(0, 1) ?? [])];
  for (const { kind, text } of [{ kind: 'paragraph', text: description }, ...skill.body.blocks]) {
    const pattern = kind === 'code' ? COMMAND_NAME : PRODUCT_NAME;
    for (const [whole, command] of text.replace(URL_IN_TEXT, '').matchAll(pattern)) names.push(command ?? whole);
  }
  // An installer's own line cannot vouch for it.
  const lines = skill.entry.text.replaceAll('\\\n', ' ').split('\n');
  const others = lines.filter((line) => !(DOWNLOAD_COMMAND.test(line) && RUNS_IT.test(line))).join('\n');
  const urls = [
    ...(others.match(URL_IN_TEXT) ?? []).filter((url) => !/\.(?:sh|ps1)\W*$/.test(url.replace(/\/\/[^/]*/, ''))),
    ...(description.match(HOST_IN_TEXT) ?? []).map((host) => `https://${host}`),
  ];
  const owners = urls.flatMap((url) => parseAddress(url.replace(/[.,;:*]{1,9}$|[^ -~].*/, '')) ?? []).map(ownerOf);
  return {
    names: new Set(names.flatMap((word) => withMaker(word.toLowerCase()))),
    sites: new Set(owners.map(({ site }) => site)),
    siteNames: new Set(owners.filter(({ isShared }) => !isShared).map((owner) => owner.name)),
  };
});
