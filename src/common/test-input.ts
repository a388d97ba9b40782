const TEST_FOLDER = /(?:^|\/)_*(?:tests?|specs?|fixtures?|mocks?|evals?)_*\//i;
const TEST_SCRIPT = /(?:^|\/)test_\w+\.\w+$|[._](?:test|spec)\.(?!md$)\w+$/i;

/** Tests contain fake keys and sample attacks on purpose. */
export function isTestInput(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_SCRIPT.test(path);
}
