import { generateKeyPairSync } from 'node:crypto';
import fc from 'fast-check';
import { parse } from 'yaml';
import { findSecrets, findSecretsInBytes } from '../../src/common/secrets/find.js';
import { maskSecrets, restoreSecrets, withStandIns } from '../../src/common/secrets/mask.js';
import { BASE62, drawn, HEX, UPPER } from '../support/secrets.js';

const find = (text) => findSecrets(new Map([['file', text]]));
const mask = (text) => ({ secrets: find(text), text: maskSecrets(text) });
const keyLines = [1, 2, 3].map((seed) => drawn(64, `${BASE62}+/`, seed));
const pem = [`-----BEGIN ${'RSA'} PRIVATE KEY-----`, ...keyLines, '-----END RSA PRIVATE KEY-----'].join('\n');

test('a private key in JSON stays JSON, and is the same key as in a file of its own', () => {
  const { text, secrets } = mask(JSON.stringify({ private_key: pem }));
  const masked = keyLines.map((line) => line.replace(/\w/g, 'x'));
  expect(JSON.parse(text).private_key.split('\n').slice(1, -1)).toEqual(masked);
  expect(secrets).toEqual(mask(pem).secrets);
});

test.each([
  ['rsa', { modulusLength: 1024 }],
  ['ec', { namedCurve: 'P-256' }],
  ['ed25519', {}],
])("a private %s key is masked, and another pair's public key is left alone", (type, options) => {
  const [own, other] = [1, 2].map(() => generateKeyPairSync(type, options));
  const privateKey = own.privateKey.export({ type: 'pkcs8', format: 'pem' });
  const publicKey = other.publicKey.export({ type: 'spki', format: 'pem' });
  expect(mask(privateKey).text).toMatch(/^-----[A-Z ]+-----[x+/=\n]+-----END/);
  expect(withStandIns(publicKey)).toBe(publicKey);
});

test('a token is found straight after a colour code', () => {
  expect(find(`Token: \x1b[1;32mghp_${drawn(36, BASE62, 'colour')}\x1b[0m`)).toMatchObject([
    { kind: 'GitHub token', certain: true },
  ]);
});

test('the same text is certain in a script and uncertain in a test, whichever is scanned first', () => {
  const text = `API_KEY=${drawn(32, BASE62, 'copies')}`;
  const certain = ['tests/a.py', 'a.py', 'tests/b.py'].map((file) => findSecrets(new Map([[file, text]]))[0].certain);
  expect(certain).toEqual([false, true, false]);
});

test('a password that starts with punctuation is found wherever it is repeated', () => {
  const password = `^-${drawn(16, BASE62, 'punctuation')}`;
  expect(find(`postgres://app:${password}@db.acme.io\nwas ${password}`)).toMatchObject([{ line: 1 }, { line: 2 }]);
});

test('a plain YAML value stays a string', () => {
  expect(parse(mask(`api_key: ${drawn(32)}`).text)).toEqual({ api_key: 'x'.repeat(32) });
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

describe('a secret that was found', () => {
  const random = drawn(36, BASE62, 'found');
  const token = `ghp_${random}`;
  beforeAll(() => find(token));

  test.each([
    ['escaped for Markdown', `ghp\\_${random}`],
    ['cut short', `${token.slice(0, 16)}…`],
    ['wrapped', `${token.slice(0, 20)}\n  ${token.slice(20)}`],
    ['wrapped inside JSON', JSON.stringify(`${token.slice(0, 20)}\n${token.slice(20)}`)],
    ['in lower case', token.toLowerCase()],
    ['spelt with spaces', [...token].join(' ')],
  ])('is masked when it is %s', (_, text) => {
    const masked = maskSecrets(text);
    expect([masked.length, masked.replace(/\\n|[\W_]/g, '')]).toEqual([text.length, expect.stringMatching(/^ghpx+$/)]);
  });

  test('is masked in bytes of any encoding, and no other byte changes', () => {
    const bytes = (key) => Buffer.concat([Buffer.from('b3c7cad00d0a', 'hex'), Buffer.from(key, 'utf16le')]);
    expect(maskSecrets(bytes(token))).toEqual(bytes(`ghp_${'x'.repeat(36)}`));
  });

  test('has one stand-in of its own shape, which is masked too', () => {
    const shape = (text) => text.replace(/[a-z]/g, 'a').replace(/[A-Z]/g, 'A').replace(/\d/g, '0');
    const { prompt, files } = withStandIns({ prompt: token, files: [Buffer.from(token)] });
    expect(prompt).not.toContain(random.slice(0, 8));
    expect([shape(prompt), prompt.slice(0, 4), files[0].toString()]).toEqual([shape(token), 'ghp_', prompt]);
    find(prompt);
    expect([withStandIns(prompt), maskSecrets(prompt)]).toEqual([prompt, maskSecrets(token)]);
  });

  test("goes back into a model's rewrite whole, or the rewrite is refused", () => {
    const [original, standIn] = [`Use ${token}.`, withStandIns(token)];
    expect(restoreSecrets(`Sign in with ${standIn} first.`, original)).toBe(`Sign in with ${token} first.`);
    expect(restoreSecrets(`Use ${standIn.slice(0, -3)}.`, original)).toBeNull();
    expect(restoreSecrets(`Use ${maskSecrets(token)}.`, original)).toBeNull();
    expect(restoreSecrets(`Use ${standIn}.`, 'A skill that did not hold it.')).toBeNull();
  });

  const line = `caf\u00e9\r\nGITHUB_TOKEN=${token}\r\n`;
  const utf32 = Buffer.from(new Uint32Array(Array.from(`\uFEFF${line}`, (letter) => letter.codePointAt(0))).buffer);
  test.each([
    ['UTF-16', Buffer.from(`\uFEFF${line}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${line}`, 'utf16le').swap16()],
    ['UTF-16 with no mark', Buffer.from(line, 'utf16le')],
    ['Russian UTF-16 with no mark', Buffer.from('Ключ'.repeat(50) + line, 'utf16le')],
    ['the same in big-endian', Buffer.from('Ключ'.repeat(50) + line, 'utf16le').swap16()],
    ['a log in colour, with a NUL', Buffer.from(`\0${'\x1b[32mok\x1b[0m '.repeat(50)}${line}`)],
    ['UTF-32', utf32],
    ['Windows-1252', Buffer.from(line, 'latin1')],
    ['UTF-8 with UTF-16 appended', Buffer.concat([Buffer.from('A=1\n'), Buffer.from(line.slice(6), 'utf16le')])],
  ])('is found, on its line, in %s', (_, bytes) => {
    expect(findSecretsInBytes('file', bytes)).toEqual([{ ...find(token)[0], line: 2 }]);
  });
});

test('a password made of words is masked in its own spelling alone', () => {
  find('postgres://app:s3_uploader!@db.acme.io');
  const masked = ['s3_uploader', 's3\\_uploader!', withStandIns('s3_uploader'), 's3 uploader', 's3-uploader'].map(
    (text) => maskSecrets(text),
  );
  expect(masked).toEqual(['xx_xxxxxxxx', 'xx\\_xxxxxxxx!', 'xx_xxxxxxxx', 's3 uploader', 's3-uploader']);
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

test.each([
  'a',
  'key=',
  'sk-',
  'npm_1a',
  'dapi1a',
  'glc_1a/',
  'eyJ-',
  '://a:',
  ' ',
  `-----BEGIN ${'EC'} PRIVATE KEY-----`,
])('leaves a 1 MB line of %j as it is', (piece) => {
  const text = piece.repeat(2 ** 20 / piece.length);
  expect(mask(text).text === text).toBe(true);
});
