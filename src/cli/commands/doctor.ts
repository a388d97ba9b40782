import type { AddCommand } from '../main.js';

export const addDoctor: AddCommand = () => undefined;
