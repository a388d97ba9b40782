export { noSuiteReason } from './find.js';
