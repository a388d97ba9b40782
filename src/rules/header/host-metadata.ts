import { posix } from 'node:path';
import { isNode } from 'yaml';
import type { z } from 'zod';
import { uniqueBy } from '../../common/collections.js';
import { code } from '../../common/text.js';
import { parseYaml } from '../../common/yaml.js';
import { meantKey, shapeOf } from '../../skill/header/known-fields.js';
import { openClawBlock } from '../../skill/header/openclaw.js';
import type { Skill } from '../../skill/skill.js';
import { childOf, resolvePath } from '../../tree/tree.js';
import type { Observation, SkillRule } from '../rule.js';
import { codexSchema, openClawSchema } from './host-schemas.js';

const CODEX_FILE = 'agents/openai.yaml';

interface Fault {
  readonly path: readonly PropertyKey[];
  /** What follows the setting's name. */
  readonly predicate: string;
}

export const hostMetadata: SkillRule = {
  id: 'host-metadata',
  priority: 'P1',
  cost: { dimension: 'configuration', each: 3, max: 6 },
  summary: 'A setting in `agents/openai.yaml` or `metadata.openclaw` is one that its host cannot use.',
  check(skill, { hosts }) {
    return [
      ...(hosts.length === 0 || hosts.includes('codex') ? checkCodex(skill) : []),
      ...(hosts.length === 0 || hosts.includes('openclaw') ? checkOpenClaw(skill) : []),
    ];
  },
};

function checkCodex(skill: Skill): Observation[] {
  const text = skill.files.get(CODEX_FILE)?.text ?? null;
  if (text === null) return [];
  const yaml = parseYaml(text);
  if (yaml.problem) {
    const message = `The file cannot be read as YAML: ${code(yaml.problem.message)}. Mend it, or Codex ignores all of its settings.`;
    return [{ file: CODEX_FILE, line: yaml.problem.line, subject: 'syntax', message }];
  }
  const settingAt = (key: string): unknown => yaml.document.getIn(['interface', key]);
  const missingIcons = ['icon_small', 'icon_large'].flatMap((key): Fault[] => {
    const icon = settingAt(key);
    if (
      typeof icon !== 'string' ||
      resolvePath(skill.tree, childOf(skill.path, posix.normalize(icon))).kind !== 'missing'
    )
      return [];
    const predicate = `names ${code(icon)}, which the skill does not have. Add the file, or give its path from the skill's folder.`;
    return [{ path: ['interface', key], predicate }];
  });
  // An unquoted colour is a comment, which leaves the value empty.
  const unquotedColour: Fault[] = /^ +brand_color: +#[\da-f]{3}/im.test(text)
    ? [
        {
          path: ['interface', 'brand_color'],
          predicate: 'is empty, because `#` starts a comment. Put the colour in quotes.',
        },
      ]
    : [];
  const faults = [...faultsIn(yaml.value ?? {}, codexSchema, 'Codex'), ...missingIcons, ...unquotedColour];
  return faults.map(({ path, predicate }) => {
    const node: unknown = yaml.document.getIn(path, true);
    const line = isNode(node) && node.range ? yaml.lineAt(node.range[0]) : 1;
    const subject = nameOf(path);
    return { file: CODEX_FILE, line, subject, message: `${subject === '' ? 'The file' : code(subject)} ${predicate}` };
  });
}

function checkOpenClaw({ entry, frontmatter, body }: Skill): Observation[] {
  const block = openClawBlock(frontmatter);
  if (block === null) return [];
  const firstLine = frontmatter.fields.get('metadata')?.line ?? 1;
  const lines = body.lines.slice(firstLine - 1, frontmatter.bodyLine - 1);
  return faultsIn(block.value ?? {}, openClawSchema, 'OpenClaw').map(({ path, predicate }) => {
    const subject = nameOf(['metadata', block.key, ...path]);
    const lastKey = subject.slice(subject.lastIndexOf('.') + 1);
    const offset = lines.findIndex((line) => line.replaceAll('"', '').includes(`${lastKey}:`));
    return {
      file: entry.path,
      line: firstLine + Math.max(0, offset),
      subject,
      message: `${code(subject)} ${predicate}`,
    };
  });
}

function faultsIn(settings: unknown, schema: z.ZodType, host: string): Fault[] {
  const issues = schema.safeParse(settings, { reportInput: true }).error?.issues ?? [];
  const faults = issues.flatMap((issue): Fault[] => {
    const { path, input, message } = issue;
    if (issue.code !== 'unrecognized_keys') {
      const given = typeof input === 'string' ? code(input, 60) : shapeOf(input);
      return [{ path, predicate: `has ${given}, which ${host} cannot use. It must be ${message}.` }];
    }
    // Hosts add settings, so an unknown key is a fault only where it is a slip for a known one.
    return issue.keys.flatMap((key) => {
      const known = message.split(' ');
      const meant = meantKey(key, known) ?? known.find((name) => name === `${key}s` || `${name}s` === key);
      return meant ? [{ path: [...path, key], predicate: `is not read by ${host}. Rename it to ${code(meant)}.` }] : [];
    });
  });
  return uniqueBy(faults, ({ path }) => nameOf(path));
}

/** Without list indexes, which move. */
function nameOf(path: readonly PropertyKey[]): string {
  return path.filter((key) => typeof key === 'string').join('.');
}
