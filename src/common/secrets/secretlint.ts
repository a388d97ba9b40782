// Runs the rules of secretlint's recommended preset directly, because its core is async and secrets are found in sync code.
import { rules } from '@secretlint/secretlint-rule-preset-recommend';

type SecretlintRule = (typeof rules)[number];
type Context = Parameters<SecretlintRule['create']>[0];
type Source = Parameters<NonNullable<ReturnType<SecretlintRule['create']>['file']>>[0];

/**
 * Returns a test for whether a word is exactly one of a vendor's keys. The rule sees only that word. Given a whole file,
 * it would miss a key that follows `\n`, a colour code or a Chinese character.
 */
export function secretlintCheck(vendor: string): (word: string) => boolean {
  const rule = rules.find(({ meta }) => meta.id === `@secretlint/secretlint-rule-${vendor}`);
  if (!rule) throw new Error(`secretlint's preset has no rule for ${vendor}`);
  return (word) => {
    let isKey = false;
    const context: Context = {
      sharedOptions: {},
      // secretlint puts the secret in its messages, so they are never built.
      createTranslator: () => (id) => ({ message: '', messageId: String(id), data: undefined }),
      report: ({ range: [start, end] }) => {
        isKey ||= end - start === word.length;
      },
      ignore: () => undefined,
    };
    // The vendors' rules are synchronous, and read only these two fields.
    void rule.create(context, {}).file?.({ content: word, filePath: 'word' } as Source);
    return isKey;
  };
}
