import type { AddCommand } from '../main.js';

export const addImprove: AddCommand = () => undefined;
