// Follows paths that start at the script's own folder, such as `"$(dirname "$0")/../lib/log.sh"`.
import { posix } from 'node:path';

const MAX_LENGTH = 300;
const SCRIPT = String.raw`(?:\$0|\$\{0\}|\$BASH_SOURCE|\$\{BASH_SOURCE(?:\[0\])?(?::-\$0)?\})`;
const REAL_SCRIPT = String.raw`\$\((?:realpath|readlink -f) ${SCRIPT}\)`;
const OWN_FOLDER = new RegExp(
  String.raw`\$\(dirname (?:-- )?(?:${SCRIPT}|${REAL_SCRIPT})\)|\$\{(?:0|BASH_SOURCE(?:\[0\])?)%/\*\}`,
);
/** Stands for the script's folder. No path in a script holds this character. */
const HERE = '\0';
const ENTERED = /^\$\((?:CDPATH= ?)?cd (?:-P |-- )*(\S+)(?: [\d&]?> ?\S+)* ?(?:&&|;) ?pwd(?: -P)?\)/;
const PARENT = /^\$\(dirname (\S+?)\)/;
const VARIABLE = /\$(?:\{(\w+)\}|(\w+))/;

export class OwnFolder {
  private readonly variables = new Map<string, string | null>();

  assign(name: string, written: string): void {
    this.variables.set(name, this.variables.has(name) ? null : this.pathOf(written));
  }

  /** A word as a path from the script's folder, with `./` before it. Null if it starts anywhere else. */
  pathOf(written: string): string | null {
    if (written.length > MAX_LENGTH || !written.includes('$')) return null;
    const path = written
      .replaceAll('"', '')
      .replace(OWN_FOLDER, HERE)
      .replace(VARIABLE, (whole, braced?: string, bare?: string) => {
        const known = this.variables.get(braced ?? bare ?? '');
        return known ? `${HERE}/${known}` : whole;
      })
      .replace(ENTERED, '$1')
      .replace(PARENT, '$1/..');
    const rest = path.slice(1);
    return path.startsWith(HERE) && /^(?:\/[\w./-]*)?$/.test(rest) ? `./${posix.join('.', rest)}` : null;
  }
}
