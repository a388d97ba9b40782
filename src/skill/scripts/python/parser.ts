// eslint-disable-next-line no-restricted-imports -- It reads the parser's own files, and nothing of a skill.
import { readFileSync } from 'node:fs';
import type * as TreeSitter from 'web-tree-sitter';

/** The parser reports progress every hundred steps or so. Sound code needs far less than one report a character. */
const REPORTS_PER_CHARACTER = 0.2;
const LEAST_REPORTS = 1000;

let loading: Promise<TreeSitter.Parser> | undefined;

/**
 * ncc copies each file that an inline `new URL` names into the bundle's folder. The library's own code is among them,
 * and is loaded from there, since it crashes when it is bundled.
 */
async function loadParser(): Promise<TreeSitter.Parser> {
  const { Parser, Language } = (await import(
    /* webpackIgnore: true */ new URL('../../../../node_modules/web-tree-sitter/web-tree-sitter.js', import.meta.url)
      .href
  )) as typeof TreeSitter;
  const runtime = new URL('../../../../node_modules/web-tree-sitter/web-tree-sitter.wasm', import.meta.url);
  const grammar = new URL('../../../../node_modules/tree-sitter-python/tree-sitter-python.wasm', import.meta.url);
  await Parser.init({ wasmBinary: readFileSync(runtime) });
  return new Parser().setLanguage(await Language.load(readFileSync(grammar)));
}

/** Lends the syntax tree to `use`, then frees it. Null if parsing takes more steps than any real script needs. */
export async function withPythonTree<Result>(
  source: string,
  use: (root: TreeSitter.Node) => Result,
): Promise<Result | null> {
  const parser = await (loading ??= loadParser());
  // Steps are counted and not timed, so that the same file always gives the same result.
  let reportsLeft = LEAST_REPORTS + source.length * REPORTS_PER_CHARACTER;
  const isSpent = (): boolean => --reportsLeft < 0;
  const tree = parser.parse(source, null, { progressCallback: isSpent });
  if (tree === null) {
    parser.reset();
    return null;
  }
  try {
    return use(tree.rootNode);
  } finally {
    tree.delete();
  }
}
