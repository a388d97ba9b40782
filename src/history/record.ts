export { changedScores } from './past.js';
