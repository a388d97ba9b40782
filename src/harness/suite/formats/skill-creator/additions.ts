// Reads what skilldelta adds to a case that skill-creator must read too. That tool takes only sentences as checks, and
// only paths as inputs. The case's own keys decide what it has, so an addition that matches none of them is not used.
import { posix } from 'node:path';
import { isRecord } from '../../../../common/json.js';
import { asText, Fields, type FieldValue, itemsOf } from '../../fields.js';
import type { ParsedFile } from '../../suite.js';
import { type CheckReading, type ParseContext, readCheck } from './checks.js';

export const ADDITIONS_KEY = 'skilldelta';

export interface Additions {
  /** How an expectation is graded. Null if nothing is added to it. */
  check(item: FieldValue, context: ParseContext): CheckReading | null;
  /** Gives an input the name by which the prompt knows it. */
  readonly place: (file: ParsedFile) => ParsedFile;
}

export function readAdditions(parent: Fields): Additions {
  const fields = fieldsOf(isRecord(parent.peek(ADDITIONS_KEY)) ? parent.first(ADDITIONS_KEY) : null);
  const tests = new Map(
    itemsOf(fields.first('checks'))
      .map(fieldsOf)
      .map((entry) => [entry.text('expectation')?.trim(), entry.first('test')]),
  );
  const inputs = fields.first('inputs');
  const places = new Map(
    Object.entries(isRecord(inputs?.value) ? inputs.value : {}).map(([path, place]) => [
      posix.normalize(path),
      asText(place, fields.child('inputs')),
    ]),
  );
  return {
    check({ value }, context) {
      const text = typeof value === 'string' ? value.trim() : '';
      const test = tests.get(text);
      if (!test) return null;
      const reading = readCheck(test, context);
      return reading.kind === 'check' ? { kind: 'check', check: { ...reading.check, text } } : reading;
    },
    place: (file) => (places.has(file.path) ? { ...file, placedAt: places.get(file.path) } : file),
  };
}

function fieldsOf(found: FieldValue | null): Fields {
  return new Fields(isRecord(found?.value) ? found.value : {}, found?.field);
}
