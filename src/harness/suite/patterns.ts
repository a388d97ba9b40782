import { messageOf } from '../../common/errors.js';
import { FieldError } from './fields.js';

const LEADING_FLAGS = /^\(\?([ims]+)\)/;
const ESCAPE_OR_PYTHON_GROUP = /\\.|\(\?P</gs;
const PYTHON_SPELLINGS = new Map([
  ['\\A', '(?<![^])'],
  ['\\Z', '(?![^])'],
  ['(?P<', '(?<'],
]);

/** Reads a regular expression. Most suites were written for Python, so its flags, anchors and groups are taken too. */
export function readPattern(written: string, field: string, ignoreCase: boolean): { source: string; flags: string } {
  if (written.includes('\b')) {
    throw new FieldError(field, 'holds a backspace. Between double quotes, write a word boundary as `\\\\b`');
  }
  const source = written
    .replace(LEADING_FLAGS, '')
    .replace(ESCAPE_OR_PYTHON_GROUP, (part) => PYTHON_SPELLINGS.get(part) ?? part);
  if (source === '') throw new FieldError(field, 'has an empty pattern');
  // Unicode mode refuses harmless escapes such as `\-`, so only patterns that need it get it.
  const needsUnicode = /\\[pPu]\{|[\u{10000}-\u{10FFFF}]/u.test(source);
  const wanted = `m${LEADING_FLAGS.exec(written)?.[1] ?? ''}${ignoreCase ? 'i' : ''}${needsUnicode ? 'u' : ''}`;
  try {
    const { flags } = new RegExp(source, [...new Set(wanted)].join(''));
    return { source, flags };
  } catch (error) {
    throw new FieldError(field, `is not a regular expression: ${messageOf(error).split(': ').at(-1) ?? ''}`);
  }
}
