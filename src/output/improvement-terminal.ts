export { improvementText } from './improvement.js';
