import colors from 'picocolors';
import { formatMessage, plainText } from './messages.js';

export type Palette = ReturnType<typeof colors.createColors>;

export function paletteFor(coloured: boolean): Palette {
  return colors.createColors(coloured);
}

/** A message for a terminal: code is coloured, or keeps its backticks where there is no colour. */
export function paint(message: string, palette: Palette): string {
  if (!palette.isColorSupported) return plainText(message);
  return formatMessage(message, { text: (part) => part, code: palette.cyan });
}
