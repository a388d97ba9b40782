import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** Reads a file that ships beside `dist/`, such as `rubrics/default.yml`, by its path from the package's root. */
export function readShipped(file: string): string {
  // This module sits two folders below the root in src/, build/ and dist/ alike.
  const root = path.dirname(path.dirname(path.dirname(fileURLToPath(import.meta.url))));
  return readFileSync(path.resolve(root, file), 'utf8');
}

export function packageVersion(): string {
  return (JSON.parse(readShipped('package.json')) as { version: string }).version;
}
