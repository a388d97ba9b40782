import type { CodeBlock } from '../../markdown/document.js';
import { words } from '../names.js';

const SHELL_LANGUAGES = words('bash sh shell zsh console terminal shell-session shellscript');
const PROMPT = /^\s*\$ /;
/** A blank such as `<file>` would be read as two redirections. */
const PLACEHOLDER = /(?<!<)<[A-Za-z][^<>\n]{0,60}>/g;
/** Choices in a line of usage, such as `[audit|diff]` or `model-id|model-json`, would be read as pipes. */
const CHOICES = /\[[\w. -]{1,60}(?:\|[\w. -]{1,60}){1,30}\]|\|(?<= [a-z]{1,20}-[a-z-]{1,30}\|)(?=[a-z]+-[a-z])/g;

/** The commands of a fenced shell block, each on the line where it stood. Null for any other block. */
export function commandsOf({ language, text }: CodeBlock): string | null {
  if (!SHELL_LANGUAGES.has(language)) return null;
  const lines = text.replace(PLACEHOLDER, '{}').replace(CHOICES, '{}').split('\n');
  const isTranscript = language === 'console' || lines.some((line) => PROMPT.test(line));
  if (!isTranscript) return lines.join('\n');

  // In a transcript, what follows no prompt is output.
  let continues = false;
  const commands = lines.map((line) => {
    const isCommand = continues || PROMPT.test(line);
    continues = isCommand && line.endsWith('\\');
    return isCommand ? line.replace(PROMPT, '') : '';
  });
  return commands.join('\n');
}
