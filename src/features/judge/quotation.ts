import { maskSecrets } from '../../common/secrets/mask.js';
import type { FileExcerpt } from './material.js';

/** In UTF-8, so that four Chinese characters count as twelve letters. A shorter quotation proves nothing. */
const MIN_QUOTATION_BYTES = 12;

export type Located = { readonly file: string; readonly line: number } | 'too-short' | 'absent';

/** Finds where a quotation starts, in the file that the judge named or else in any other. */
export function locate(quotation: string, named: string, files: readonly FileExcerpt[]): Located {
  // The judge quotes a stand-in where the file has a secret. Masked, the two are the same.
  const wanted = normalize(maskSecrets(quotation));
  if (Buffer.byteLength(wanted) < MIN_QUOTATION_BYTES) return 'too-short';
  for (const { path, text } of files.toSorted((a, b) => Number(b.path === named) - Number(a.path === named))) {
    const lines = maskSecrets(text).split('\n').map(normalize);
    let offset = lines.join('').indexOf(wanted);
    if (offset >= 0) return { file: path, line: 1 + lines.findIndex(({ length }) => (offset -= length) < 0) };
  }
  return 'absent';
}

/** Removes what models change even when they copy faithfully: spacing, emphasis and the shape of quotation marks. */
function normalize(text: string): string {
  return text.normalize('NFC').replace(/[\s*_`'"‘’“”]/g, '');
}
