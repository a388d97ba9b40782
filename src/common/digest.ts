import { createHash } from 'node:crypto';

function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

/** A hash of plain data. A buffer counts by its own hash, since its JSON would be four times its size. */
export function digestOf(data: unknown): string {
  return sha256(
    JSON.stringify(data, function (this: Record<string, unknown>, key, value: unknown) {
      const original = this[key];
      return Buffer.isBuffer(original) ? sha256(original) : value;
    }),
  );
}
