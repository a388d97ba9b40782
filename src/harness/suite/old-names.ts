export { oldNames } from './follow-files.js';
