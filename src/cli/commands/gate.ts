import type { AddCommand } from '../main.js';

export const addGate: AddCommand = () => undefined;
