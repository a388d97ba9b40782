import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** The absolute path of a file in this package, such as `rubrics/default.yml`. */
export function shippedPath(file: string): string {
  // This module sits two folders below the root in src/, build/ and dist/ alike.
  const root = path.dirname(path.dirname(path.dirname(fileURLToPath(import.meta.url))));
  return path.resolve(root, file);
}

export function readShipped(file: string): string {
  return readFileSync(shippedPath(file), 'utf8');
}

export function packageVersion(): string {
  return (JSON.parse(readShipped('package.json')) as { version: string }).version;
}
