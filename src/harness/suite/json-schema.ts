// In a file of its own because ajv is slow to load. The static check and the readers must not import it.
import { Ajv, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';

const OPTIONS = { strict: false, validateFormats: false, logger: false } as const;
/** These only check schemas. They are shared, since each must first compile its meta-schema, which is slow. */
const SCHEMA_CHECKERS = { draft: new Ajv(OPTIONS), current: new Ajv2020(OPTIONS) };
const compiled = new WeakMap<object, ValidateFunction>();

/** Throws if the schema is not valid. Nothing is fetched, so a `$ref` must stay within the schema. */
export function validatorOf(schema: object): ValidateFunction {
  const known = compiled.get(schema);
  if (known) return known;
  const { $schema: dialect, ...rest } = schema as Record<string, unknown>;
  const isDraft = typeof dialect === 'string' && dialect.includes('draft-0');
  const synchronous = { ...rest, $async: false as const };
  void SCHEMA_CHECKERS[isDraft ? 'draft' : 'current'].validateSchema(synchronous, true);
  // Each schema has its own instance, so that two schemas may have the same `$id`.
  const validate = new (isDraft ? Ajv : Ajv2020)({ ...OPTIONS, validateSchema: false }).compile(synchronous);
  compiled.set(schema, validate);
  return validate;
}
