export { closingNotes } from './improvement.js';
