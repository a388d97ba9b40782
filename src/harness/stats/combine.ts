export { combine } from './summarise.js';
