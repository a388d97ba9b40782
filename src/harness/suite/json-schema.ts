// In a file of its own because ajv is slow to load. The static check must not import it.
import { Ajv, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';

const OPTIONS = { strict: false, validateFormats: false, logger: false } as const;
const compiled = new WeakMap<object, ValidateFunction>();

/** Throws if the schema is not valid. Nothing is fetched, so a `$ref` must stay within the schema. */
export function validatorOf(schema: object): ValidateFunction {
  const { $schema: dialect, ...rest } = schema as Record<string, unknown>;
  const isDraft = typeof dialect === 'string' && dialect.includes('draft-0');
  const validate =
    compiled.get(schema) ?? (isDraft ? new Ajv(OPTIONS) : new Ajv2020(OPTIONS)).compile({ ...rest, $async: false });
  compiled.set(schema, validate);
  return validate;
}
