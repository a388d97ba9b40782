import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

/** The Chromium or Chrome that is installed. Playwright's own download is not needed. */
export function launchChromium() {
  const find = 'command -v chromium || command -v google-chrome';
  return chromium.launch({ executablePath: execFileSync('sh', ['-c', find], { encoding: 'utf8' }).trim() });
}
