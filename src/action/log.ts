import * as core from '@actions/core';
import { maskSecrets } from '../common/secrets/mask.js';
import { visible } from '../common/text.js';
import type { Annotation } from '../github/check-run.js';

/** Everything that the Action prints must go through here, because a message can quote a skill. */
export const log = {
  info: (message: string): void => core.info(sanitize(message)),
  warning: (message: string): void => core.warning(sanitize(message), { title: 'skilldelta' }),
  error: (message: string): void => core.error(sanitize(message), { title: 'skilldelta' }),
  annotation({ level, path, line, title, message }: Annotation): void {
    // The log shows only the message, so the file and line are repeated in it.
    core[level](sanitize(`${path}:${line} ${message}`), { file: sanitize(path), startLine: line, title });
  },
};

/** Masks secrets and disables workflow commands: `::name::` at the start of a line, and `##[name]` anywhere in it. */
function sanitize(text: string): string {
  return visible(maskSecrets(text))
    .replaceAll('##[', '## [')
    .replace(/^\s*::/, ': :');
}
