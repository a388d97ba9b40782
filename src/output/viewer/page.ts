export { renderViewer } from './index.js';
