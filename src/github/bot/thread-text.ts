export { suggestionFor } from './threads.js';
