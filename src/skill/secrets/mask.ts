import type { Secret } from './secret.js';

export function maskSecrets(_file: string, text: string): { text: string; secrets: Secret[] } {
  return { text, secrets: [] };
}
