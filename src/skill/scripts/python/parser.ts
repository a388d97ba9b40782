import { pathToFileURL } from 'node:url';
import type * as TreeSitter from 'web-tree-sitter';
import { shippedPath } from '../../../common/shipped.js';

/** The parser reports progress every hundred steps or so. Sound code needs far less than one report a character. */
const REPORTS_PER_CHARACTER = 0.2;
const LEAST_REPORTS = 1000;

let loading: Promise<TreeSitter.Parser> | undefined;

/** scripts/bundle.js copies these files as they are: bundled, the library crashes, and ncc damages a `.wasm`. */
async function loadParser(): Promise<TreeSitter.Parser> {
  const library = pathToFileURL(shippedPath('dist/python/web-tree-sitter.js')).href;
  const { Parser, Language } = (await import(/* webpackIgnore: true */ library)) as typeof TreeSitter;
  await Parser.init();
  return new Parser().setLanguage(await Language.load(shippedPath('dist/python/tree-sitter-python.wasm')));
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
