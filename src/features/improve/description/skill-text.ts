export { withDescription } from '../revision.js';
