import fc from 'fast-check';
import { parse } from 'yaml';
import { maskSecrets } from '../../src/skill/secrets/mask.js';
import { BASE62, drawn, HEX, UPPER } from '../support/secrets.js';

const mask = (text) => maskSecrets('file', text);
const keyLines = [1, 2, 3].map((seed) => drawn(64, `${BASE62}+/`, seed));
const pem = [`-----BEGIN ${'RSA'} PRIVATE KEY-----`, ...keyLines, '-----END RSA PRIVATE KEY-----'].join('\n');

test('a private key in JSON stays JSON, and is the same key as in a file of its own', () => {
  const { text, secrets } = mask(JSON.stringify({ private_key: pem }));
  expect(JSON.parse(text).private_key.split('\n').slice(1, -1)).toEqual(keyLines.map(() => 'x'.repeat(64)));
  expect(secrets).toEqual(mask(pem).secrets);
});

test('a plain YAML value stays a string, and a number in code stays a number', () => {
  expect(parse(mask(`api_key: ${drawn(32)}`).text)).toEqual({ api_key: 'x'.repeat(32) });
  expect(mask(`private_key = 0x${drawn(64, HEX)}`).text).toBe(`private_key = 0x${'0'.repeat(64)}`);
});

test("a webhook's host stays readable", () => {
  const address = `https://hooks.slack.com/services/T${drawn(9, UPPER)}/B${drawn(9, UPPER)}/`;
  expect(mask(address + drawn(24)).text).toBe(address + 'x'.repeat(24));
});

test('whatever stands around a key, every copy goes and nothing else moves', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'ab1 \n"\\=:_-/字😀'), maxLength: 30 });
  const property = fc.property(noise, noise, noise, (before, between, after) => {
    const value = drawn(32);
    const around = (key) => `${before}\nAPI_KEY="${key}"${between}${key}${after}`;
    expect(mask(around(value)).text).toBe(around('x'.repeat(32)));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ['GitHub tokens', (seed) => `ghp_${drawn(36, BASE62, seed)}`],
  ['AWS keys', (seed) => `AKIA${drawn(16, UPPER, seed)}`],
  ['hexadecimal keys', (seed) => `API_KEY=${drawn(32, HEX, seed)}`],
  ['mixed keys', (seed) => `API_KEY=${drawn(32, BASE62, seed)}`],
])('takes under 1 in 50 random %s for placeholders', (_, draw) => {
  const text = Array.from({ length: 500 }, (_, seed) => draw(seed)).join('\n');
  expect(mask(text).secrets.length).toBeGreaterThan(490);
});

test.each(['a', 'key=', 'sk-', 'eyJ-', '://a:', ' ', `-----BEGIN ${'EC'} PRIVATE KEY-----`])(
  'leaves a 1 MB line of %j as it is',
  (piece) => {
    const text = piece.repeat(2 ** 20 / piece.length);
    expect(mask(text).text === text).toBe(true);
  },
);
