// ESLint rules for the imports within src/. Imports of types count too.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const SOURCE = path.join(import.meta.dirname, '../src');
const RELATIVE_IMPORT = /(?:from |import |import\()'(\.[^']*)'/g;

/** The paths below `src/` of a file and of what it imports, each as a list of names. */
function resolve(file, specifier) {
  const target = path.resolve(file, '..', specifier.replace(/\.js$/, '.ts'));
  return [file, target].map((name) => path.relative(SOURCE, name).split(path.sep));
}

/** A rule's visitors. `problemWith` gets the two paths of each relative import, and may return a message. */
function onImports(context, problemWith) {
  const check = ({ source }) => {
    const message = source?.value?.startsWith('.') && problemWith(...resolve(context.filename, source.value));
    if (message) context.report({ node: source, message });
  };
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
    TSImportType: check,
  };
}

/** Its option lists the folders that each folder may import. A feature is imported through its two public files. */
export const direction = {
  meta: { schema: [{ type: 'object' }] },
  create: (context) =>
    onImports(context, (from, [layer, feature, ...rest]) => {
      if (layer !== from[0] && !context.options[0][from[0]]?.includes(layer)) {
        return `${from[0]}/ must not import ${layer}/. See docs/architecture.md.`;
      }
      const isOtherFeature = layer === 'features' && rest.length > 0 && (from[0] !== layer || from[1] !== feature);
      const isPublic = ['index.ts', 'settings.ts'].includes(rest[0]);
      return isOtherFeature && !isPublic && `Import the index.ts or the settings.ts of ${feature}/.`;
    }),
};

/** The two children of the deepest folder that holds both paths, such as `harness/agent` and `harness/files.ts`. */
function siblingsOf(from, to) {
  const depth = from.findIndex((name, index) => name !== to[index]) + 1;
  return [from, to].map((names) => names.slice(0, depth).join('/'));
}

function readImports() {
  const imports = new Map();
  for (const name of readdirSync(SOURCE, { recursive: true }).filter((one) => one.endsWith('.ts'))) {
    const file = path.join(SOURCE, name);
    for (const [, specifier] of readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT)) {
      const [from, to] = siblingsOf(...resolve(file, specifier));
      imports.set(from, (imports.get(from) ?? new Set()).add(to));
    }
  }
  return imports;
}

/** The shortest chain of imports from `start` to `end`, or undefined. */
function findChain(imports, start, end) {
  const chains = new Map([[start, [start]]]);
  for (const [node, chain] of chains) {
    for (const next of imports.get(node) ?? []) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return chains.get(end);
}

let importsInSource;

/** The files and subfolders of one folder must not import each other in a circle. */
export const noCircles = {
  create: (context) =>
    onImports(context, (...paths) => {
      const [from, to] = siblingsOf(...paths);
      const chain = findChain((importsInSource ??= readImports()), to, from);
      return chain && `Circular import: ${[from, ...chain].join(' → ')}.`;
    }),
};
