export { addToFolder, readFolder } from './profiles.js';
