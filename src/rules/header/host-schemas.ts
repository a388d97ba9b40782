// The settings that Codex and OpenClaw read. Each error text ends the sentence "It must be …".
import { z } from 'zod';

const text = z.string({ error: 'text' });
const flag = z.boolean({ error: '`true` or `false`' });
const section = (shape: z.ZodRawShape): z.ZodType =>
  z.strictObject(
    Object.fromEntries(Object.entries(shape).map(([key, value]) => [key, z.nullish(value)])),
    // The rule looks among these for the key that a misspelt one was meant to be.
    { error: (issue) => (issue.code === 'unrecognized_keys' ? Object.keys(shape).join(' ') : 'a map') },
  );
const listOfMaps = z.array(z.looseObject({}, { error: 'a map' }), { error: 'a list' });

export const codexSchema = section({
  interface: section({
    display_name: text,
    short_description: text,
    icon_small: text,
    icon_large: text,
    brand_color: text.regex(/^#[\da-f]{6}$/i, { error: 'a colour in quotes, such as `"#3B82F6"`' }),
    default_prompt: text,
  }),
  dependencies: section({ tools: listOfMaps }),
  policy: section({ allow_implicit_invocation: flag }),
});

/** OpenClaw also takes a list as one text with commas. */
const namesOf = (name: z.ZodType): z.ZodType =>
  z.preprocess(
    (value) => (typeof value === 'string' ? value.split(',').map((part) => part.trim()) : value),
    z.array(name, { error: 'a list of names' }),
  );
const names = namesOf(z.string({ error: 'a plain name' }));
const PLATFORMS = ['darwin', 'linux', 'win32', 'android', 'freebsd', 'openbsd'];

export const openClawSchema = section({
  requires: section({ bins: names, anyBins: names, env: names, config: names }),
  primaryEnv: text,
  envVars: z.unknown(),
  os: namesOf(z.enum(PLATFORMS, { error: '`darwin`, `linux` or `win32`' })),
  install: listOfMaps,
  always: flag,
});
