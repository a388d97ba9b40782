import type { AddCommand } from '../main.js';

export const addTriggers: AddCommand = () => undefined;
