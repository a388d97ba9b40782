import JSON5 from 'json5';
import { isRecord } from '../../common/json.js';
import type { Frontmatter } from '../frontmatter.js';

/** OpenClaw's key, then its former names. */
const OPENCLAW_KEYS = ['openclaw', 'clawdbot', 'clawdis'];

/** `metadata` as a map, also where it is JSON5 inside a string, as OpenClaw allows. Null if it is neither. */
export function metadataOf({ fields }: Frontmatter): Record<string, unknown> | null {
  const value = fields.get('metadata')?.value;
  try {
    const metadata = typeof value === 'string' ? JSON5.parse<unknown>(value) : value;
    return isRecord(metadata) ? metadata : null;
  } catch {
    return null;
  }
}

export function openClawBlock(frontmatter: Frontmatter): { key: string; value: unknown } | null {
  const metadata = metadataOf(frontmatter) ?? {};
  const key = OPENCLAW_KEYS.find((name) => name in metadata);
  return key === undefined ? null : { key, value: metadata[key] };
}
