import { parse, type ParseError, parseExpression, type ParserOptions, type ParserPlugin } from '@babel/parser';
import type { Node } from '@babel/types';
import { code } from '../../../common/text.js';
import type { SyntaxProblem } from '../script.js';

export interface Dialect {
  readonly isTypeScript: boolean;
  readonly allowsJsx: boolean;
}

interface Parsed {
  readonly root: Node | null;
  readonly problem: SyntaxProblem | null;
}

/** Whatever runs the script may wrap it in a function, or treat it as either kind of module. */
const TOLERANT: ParserOptions = {
  sourceType: 'unambiguous',
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
  allowNewTargetOutsideFunction: true,
  allowUndeclaredExports: true,
  attachComment: false,
  errorRecovery: true,
};

export function parseJavaScript(source: string, dialect: Dialect): Parsed {
  const { isTypeScript } = dialect;
  const options = { ...TOLERANT, plugins: pluginsFor(source, dialect) };
  const asProgram = attempt(() => parse(source, options), isTypeScript);
  if (asProgram.problem === null) return asProgram;
  // A file that is handed to a browser's `evaluate` may be one bare function.
  const asExpression = attempt(() => parseExpression(source, options), isTypeScript);
  return asExpression.problem === null ? asExpression : asProgram;
}

function pluginsFor(source: string, { isTypeScript, allowsJsx }: Dialect): ParserPlugin[] {
  const plugins: ParserPlugin[] = ['decorators', 'decoratorAutoAccessors', 'deprecatedImportAssert'];
  if (allowsJsx) plugins.push('jsx');
  if (isTypeScript) plugins.push('typescript');
  else if (source.includes('@flow')) plugins.push('flow');
  return plugins;
}

function attempt(run: () => Node & { errors?: ParseError[] | null }, isTypeScript: boolean): Parsed {
  try {
    const root = run();
    // Where Babel can go on, it differs from the TypeScript compiler too often to be trusted.
    const error = isTypeScript ? undefined : root.errors?.[0];
    return { root, problem: error ? describe(error) : null };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { root: null, problem: describe(error as ParseError) };
  }
}

function describe({ message, loc }: ParseError): SyntaxProblem {
  const clause = message
    .replace(/\.? \(\d+:\d+\)$/, '')
    .replace(/^This experimental syntax requires.*/, 'this syntax is not standard')
    .replace(/"([^"]+)"|'([^']+)'/g, (quoted) => code(quoted.slice(1, -1), 40));
  return { line: loc.line, message: clause.replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase()) };
}
