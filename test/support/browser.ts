import { launchChromium } from '../../scripts/leaderboard/chromium.js';

/** Returns a function that opens an address in Chromium, and collects the page's errors and dialogs as `errors`. */
export function useChromium() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  return async (url, options = {}) => {
    const page = await browser.newPage(options);
    const [errors, requests] = [[], []];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('dialog', (dialog) => dialog.type() === 'beforeunload' || errors.push(dialog.message()));
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(url);
    return { page, errors, requests };
  };
}

/** How many pixels the page is wider than its window. */
export const overflow = (page) => page.evaluate('document.documentElement.scrollWidth - innerWidth');
