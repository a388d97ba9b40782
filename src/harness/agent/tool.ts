export { defineTool, failed, type Tool, type ToolResult } from './conversation.js';
