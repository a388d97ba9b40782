// The form of a drafter's replies: what it is asked for, and what is accepted.
import { z } from 'zod';
import { jsonSchemaOf } from '../../../model/structured.js';
import { MAX_BASE_CASES, MAX_EDIT_CASES } from '../design.js';
import type { Abilities } from './cases.js';
import { codeTypesFor, JUDGED } from './checks.js';

export const MAX_CHECKS = 4;
const MAX_FILES = 6;
const MAX_VALUES = 8;
const MAX_LENGTH = { prompt: 6000, content: 12_000, quote: 2000, statement: 600, value: 300 };

const text = (max: number): z.ZodString => z.string().trim().max(max);
/** Without a grammar, a model leaves out what is empty, or writes null. */
const orElse = <Value>(schema: z.ZodType<Value>, empty: Value): z.ZodType<Value> =>
  schema.nullish().transform((value) => value ?? empty);

export const replySchema = z.object({
  cases: z.array(z.unknown()),
  result: orElse(z.string(), ''),
  reason: orElse(z.string().trim(), ''),
});

export const taskSchema = z.object({
  prompt: text(MAX_LENGTH.prompt).min(1),
  files: orElse(
    z.array(z.object({ path: z.string(), content: z.string().max(MAX_LENGTH.content) })).max(MAX_FILES),
    [],
  ),
  needs_commands: orElse(z.boolean(), false),
});

/** Spaces at the ends of a value may be what it tests. */
const valueSchema = z.union([z.string().max(MAX_LENGTH.value), z.number().transform(String)]);

export const checkSchema = z.object({
  statement: text(MAX_LENGTH.statement).min(1),
  type: z.string(),
  values: orElse(z.array(valueSchema).max(MAX_VALUES), []).transform((all) => all.filter((one) => one.trim() !== '')),
  file: orElse(z.string().trim(), ''),
});

const labelSchema = orElse(z.string(), '');
export const baseCaseSchema = taskSchema.extend({ name: labelSchema });
export const baseCheckSchema = checkSchema.extend({ quote: text(MAX_LENGTH.quote), label: labelSchema });

export const editCaseSchema = taskSchema.extend({
  before: orElse(text(MAX_LENGTH.quote), ''),
  after: orElse(text(MAX_LENGTH.quote), ''),
  same_meaning: orElse(z.boolean(), false),
  label: labelSchema,
  check: checkSchema,
});

export type Question = 'base' | 'edits' | 'new';

/**
 * Takes any reply, since each part is verified alone. What it asks for suits every server that enforces a schema: all
 * fields are required, there is no union, and no string has a length, which would make a grammar very large. A model
 * writes the fields in order, so an instruction comes before its check.
 */
export function askedSchema(question: Question, abilities: Abilities): z.ZodType {
  const task = {
    prompt: z.string(),
    files: z.array(z.strictObject({ path: z.string(), content: z.string() })).max(MAX_FILES),
    ...(abilities.commands && { needs_commands: z.boolean() }),
  };
  const check = {
    statement: z.string(),
    type: z.enum([...codeTypesFor(abilities).keys(), JUDGED]),
    values: z.array(z.string()).max(MAX_VALUES),
    file: z.string(),
  };
  const checks = z.array(z.strictObject({ quote: z.string(), label: z.string(), ...check }));
  const edit =
    question === 'new' ? { after: z.string() } : { before: z.string(), after: z.string(), same_meaning: z.boolean() };
  const cases =
    question === 'base'
      ? z
          .array(z.strictObject({ name: z.string(), ...task, checks: checks.min(1).max(MAX_CHECKS) }))
          .max(MAX_BASE_CASES)
      : z
          .array(z.strictObject({ ...edit, label: z.string(), ...task, check: z.strictObject(check) }))
          .max(MAX_EDIT_CASES);
  const result = z.enum(['drafted', 'untestable', ...(question === 'edits' ? ['no_instruction'] : [])]);
  return z.unknown().meta(jsonSchemaOf(z.strictObject({ cases, result, reason: z.string() })));
}
