import type { AddCommand } from '../main.js';

export const addLeaderboard: AddCommand = () => undefined;
