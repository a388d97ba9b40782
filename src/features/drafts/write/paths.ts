// Which paths a drafted case may name, and where its input files may go.
import { OUTPUTS_FOLDER } from '../../../harness/files.js';

const MAX_PATH_LENGTH = 200;
/** Valid on every file system, and in a workflow artifact. */
const PLAIN_NAME = /^(?! )[\p{L}\p{M}\p{N} _.@+()[\]$-]+(?<![. ])$/u;
/** Git and the agent CLIs run the commands that they find in these. */
const STARTS_COMMANDS = /(^|\/)\.git(\/|$)|^(\.(claude|codex|opencode|openclaw)(\/|$)|\.mcp\.json$|opencode\.jsonc?$)/;

/** A relative path that stays in its folder. */
export function isPlainPath(path: string): boolean {
  return path.length <= MAX_PATH_LENGTH && path.split('/').every((name) => PLAIN_NAME.test(name));
}

/** The first that cannot be an input file beside the others. Some file systems ignore letter case. */
export function refusedInput(paths: readonly string[]): string | undefined {
  const folded = paths.map((path) => path.toLowerCase());
  return paths.find((path, index) => {
    const own = path.toLowerCase();
    const clashes = folded.some((other, at) => at !== index && `${other}/`.startsWith(`${own}/`));
    return !isPlainPath(path) || clashes || own.split('/')[0] === OUTPUTS_FOLDER || STARTS_COMMANDS.test(own);
  });
}
