import { withStandIns } from '../../common/secrets/mask.js';
import { findSuite } from './find.js';
import { readText, type Tree } from '../../tree/tree.js';
import { digestOf } from '../../common/digest.js';
import { FieldError } from './fields.js';
import { CaseFiles } from './inputs.js';
import { inCase, parseSuite, SuiteError } from './parse.js';
import type { Case, Suite, WrittenCase } from './suite.js';

/** Reads a skill's suite with the files that it names. Null if it has none. Throws a `UsageError` if it is malformed. */
export async function loadSuite(tree: Tree, skillPath: string, patterns: readonly string[]): Promise<Suite | null> {
  const file = findSuite(tree, skillPath, patterns);
  const text = file === null ? null : await readText(tree, file);
  if (file === null || text === null) return null;
  const { cases: written, warnings } = parseSuite(file, text);
  const files = new CaseFiles(tree, skillPath, file);

  const checkers = await forEveryCase(file, written, (one) => files.checkers(one));
  const answerKey = new Set([file, ...checkers.flat().map((checker) => checker.file.path)]);
  const loaded = await forEveryCase(file, written, (one) => withFiles(one, files, answerKey));
  // Only now, since an input of the last case may show that a value in the first prompt is a secret.
  return { file, cases: withStandIns(loaded).map(toCase), answerKey, warnings };
}

interface LoadedCase extends Omit<Case, 'digest'> {
  /** How many of the first `checkerFiles` its commands name. The others only lie beside those. */
  readonly checkerCount: number;
}

async function withFiles(written: WrittenCase, files: CaseFiles, answerKey: ReadonlySet<string>): Promise<LoadedCase> {
  const { id, name, prompt, turns, user, expectedOutput, checks, needsCommands } = written;
  const inputs = await files.inputs(written, answerKey);
  const checkers = files.checkers(written);
  const checkerFiles = await files.read(files.withNeighbours(checkers), 'command');
  const checkerCount = checkers.length;
  return { id, name, prompt, turns, user, expectedOutput, checks, needsCommands, inputs, checkerFiles, checkerCount };
}

function toCase({ checkerCount, ...loaded }: LoadedCase): Case {
  const { prompt, turns, user, expectedOutput, checks, inputs, checkerFiles } = loaded;
  const contents = [...inputs, ...checkerFiles.slice(0, checkerCount)].map(({ path, content }) => [path, content]);
  return {
    ...loaded,
    digest: digestOf([prompt, turns, user, expectedOutput, checks.map(({ test }) => test), contents]),
  };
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
