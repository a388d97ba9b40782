export { balance } from './share.js';
