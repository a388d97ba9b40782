import { findSuite } from '../../skill/find-suite.js';
import { maskSecrets } from '../../skill/secrets/mask.js';
import { readText, type Tree } from '../../tree/tree.js';
import { digestOf } from '../digest.js';
import { FieldError } from './fields.js';
import { CaseFiles } from './inputs.js';
import { inCase, parseSuite, SuiteError } from './parse.js';
import type { Case, Suite, WrittenCase } from './suite.js';

/** Reads a skill's suite with the files that it names. Null if it has none. Throws a `UsageError` if it is malformed. */
export async function loadSuite(tree: Tree, skillPath: string, patterns: readonly string[]): Promise<Suite | null> {
  const file = findSuite(tree, skillPath, patterns);
  const text = file === null ? null : await readText(tree, file);
  if (file === null || text === null) return null;
  const { cases: written, warnings } = parseSuite(file, maskSecrets(file, text).text);
  const files = new CaseFiles(tree, skillPath, file);

  const checkers = await forEveryCase(file, written, (one) => files.checkers(one));
  const answerKey = new Set([file, ...checkers.flat().map((checker) => checker.file.path)]);
  const cases = await forEveryCase(file, written, (one) => withFiles(one, files, answerKey));
  return { file, cases, answerKey, warnings };
}

async function withFiles(written: WrittenCase, files: CaseFiles, answerKey: ReadonlySet<string>): Promise<Case> {
  const { id, name, prompt, turns, user, expectedOutput, checks, needsCommands } = written;
  const inputs = await files.inputs(written, answerKey);
  const checkers = files.checkers(written);
  const checkerFiles = await files.read(files.withNeighbours(checkers), 'command');
  const contents = [...inputs, ...checkerFiles.slice(0, checkers.length)].map(({ path, content }) => [path, content]);
  const digest = digestOf([prompt, turns, user, expectedOutput, checks.map(({ test }) => test), contents]);
  return { id, name, prompt, turns, user, expectedOutput, checks, needsCommands, inputs, checkerFiles, digest };
}

/** Goes on past a faulty case, so that one error lists them all. */
async function forEveryCase<Result>(
  file: string,
  cases: readonly WrittenCase[],
  step: (written: WrittenCase) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const problems: string[] = [];
  for (const written of cases) {
    try {
      results.push(await step(written));
    } catch (error) {
      if (!(error instanceof FieldError)) throw error;
      problems.push(inCase(file, written.id, error));
    }
  }
  if (problems.length > 0) throw new SuiteError(problems);
  return results;
}
