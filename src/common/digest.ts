import { hash } from 'node:crypto';

/** A hash of plain data. A buffer counts by its own hash, since its JSON would be four times its size. */
export function digestOf(data: unknown): string {
  const json = JSON.stringify(data, function (this: Record<string, unknown>, key, value: unknown) {
    const original = this[key];
    return Buffer.isBuffer(original) ? hash('sha256', original) : value;
  });
  return hash('sha256', json);
}
