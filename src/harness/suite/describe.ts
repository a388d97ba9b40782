import type { Test } from './suite.js';

const QUANTIFIERS = { all: '', any: 'one of ', none: 'none of ' } as const;

/** What reports call a typed check that has no description of its own. */
export function describeTest(test: Test): string {
  const subject = ('file' in test ? test.file : null) ?? 'The output';
  switch (test.kind) {
    case 'keywords':
      return `${subject} contains ${QUANTIFIERS[test.need]}${quoteAll(test.words)}`;
    case 'regex':
      return `${subject} matches ${QUANTIFIERS[test.need]}${test.patterns.map(({ source }) => `/${source}/`).join(', ')}`;
    case 'file-exists':
      return `Writes ${test.files.join(', ')}`;
    case 'json':
      return `${subject} is ${test.schema ? 'JSON that fits the schema' : 'valid JSON'}`;
    case 'sections':
      return `${subject} has the section ${quoteAll(test.titles)}`;
    case 'words':
      if (test.max === null) return `${subject} has at least ${test.min ?? 0} words`;
      return `${subject} has ${test.min === null ? 'at most' : `${test.min} to`} ${test.max} words`;
    case 'tools':
      if (test.need === 'none') return `Never calls ${test.calls.join(' or ')}`;
      return `Calls ${test.calls.join(test.need === 'in-order' ? ', then ' : ' and ')}`;
    case 'ceiling':
      return `Takes at most ${test.max} ${test.measure}`;
    case 'command':
      return `Passes ${test.command}`;
    case 'statement':
      return test.statement;
    case 'rubric':
      return test.criteria.split('\n', 1).join('');
  }
}

function quoteAll(texts: readonly string[]): string {
  return texts.map((text) => `"${text}"`).join(', ');
}
