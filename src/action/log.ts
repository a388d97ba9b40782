import * as core from '@actions/core';
import { maskSecrets } from '../common/secrets/mask.js';
import { visible } from '../common/text.js';
import type { Annotation } from '../github/annotations.js';

/** All that the Action prints goes through here, since a message can quote a skill. */
export const log = {
  info: (message: string): void => core.info(inert(message)),
  warning: (message: string): void => core.warning(inert(message), { title: 'skilldelta' }),
  error: (message: string): void => core.error(inert(message), { title: 'skilldelta' }),
  annotation({ level, path, line, title, message }: Annotation): void {
    // The log shows only the message, so the place is repeated in it.
    core[level](inert(`${path}:${line} ${message}`), { file: inert(path), startLine: line, title });
  },
};

/** A runner obeys `::name::` at the start of a line, and the older `##[name]` anywhere in one. */
function inert(text: string): string {
  return visible(maskSecrets(text))
    .replaceAll('##[', '## [')
    .replace(/^\s*::/, ': :');
}
