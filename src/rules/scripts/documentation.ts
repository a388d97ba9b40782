// The text in which a skill tells its user what it needs.
import { posix } from 'node:path';
import type { Skill } from '../../skill/skill.js';
import { namesThatProvide } from './distributions.js';

const DOCUMENT = /\.(md|mdx|markdown|rst|adoc)$|^(readme|install|setup|usage)(\.txt)?$/i;
const PYTHON_MANIFEST =
  /requirements.*\.(txt|in)$|^(pyproject\.toml|setup\.(py|cfg)|Pipfile|environment\.ya?ml|uv\.lock)$/i;
const NODE_MANIFEST = /^(package|deno)\.jsonc?$/;
const OTHER_MANIFEST = /^(Dockerfile|Brewfile|Makefile|(openai|skill)\.(ya?ml|json|toml))$|(^|\.)env(\.|$)/i;

export function isManifestFor(language: 'python' | 'node', fileName: string): boolean {
  return (language === 'python' ? PYTHON_MANIFEST : NODE_MANIFEST).test(fileName);
}

function textOf(skill: Skill, wanted: readonly RegExp[]): string {
  const files = [...skill.files.values()].filter(({ path }) => wanted.some((name) => name.test(posix.basename(path))));
  return files.map(({ text }) => text ?? '').join('\n');
}

/** Every document, with its frontmatter, where `metadata.openclaw` and `compatibility` stand. */
export function documentText(skill: Skill): string {
  return textOf(skill, [DOCUMENT]);
}

/** Files such as `requirements.txt`, `package.json` and `.env.example`. */
export function manifestText(skill: Skill): string {
  return textOf(skill, [PYTHON_MANIFEST, NODE_MANIFEST, OTHER_MANIFEST]);
}

/** Whether a manifest, or a command that installs something, names the Python package. */
export function isDeclaredPackage(skill: Skill, module: string): boolean {
  const installs = documentText(skill).match(/(?:install|--with) .*/g) ?? [];
  const fold = (name: string): string => name.toLowerCase().replaceAll('_', '-');
  const names = new Set(fold([textOf(skill, [PYTHON_MANIFEST]), ...installs].join(' ')).match(/[a-z\d-]+/g));
  return namesThatProvide(module).some((name) => names.has(fold(name)));
}
