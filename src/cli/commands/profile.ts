import type { AddCommand } from '../main.js';

export const addProfile: AddCommand = () => undefined;
