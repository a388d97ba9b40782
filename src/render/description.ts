import type { DescriptionResult } from '../report/description.js';
import type { Palette } from './palette.js';

export const descriptionMarkdown = (result: DescriptionResult): string => result.reason;
export const descriptionLines = (result: DescriptionResult, palette: Palette): string[] => [palette.bold(result.reason)];
