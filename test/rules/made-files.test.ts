// Scripts that a skill does not ship because its own commands make them.
import { fenced, missingIn, saying } from '../support/references.js';

const SOURCES = [
  'templates/launch.sh',
  'templates/tally.py',
  'scripts/feed.ts',
  'scripts/report.ipynb',
  'assets/kit.tar.gz',
  'native/digest.c',
];
const commands = (...lines) => fenced(lines.join('\n'));
const priorities = async (files, baseFiles) => (await missingIn(files, { baseFiles })).map((one) => one.slice(0, 2));

const MADE = [
  ['git clone https://example.com/acme/Engine.git', 'python', 'Engine/upscale.py'],
  ['git clone https://example.com/acme/e {baseDir}/vendor/engine', 'python', 'vendor/engine/upscale.py'],
  ['curl -O https://example.com/get-pip.py', 'python', 'get-pip.py'],
  ['wget -P scripts https://example.com/tally.py', 'python', 'scripts/tally.py'],
  ['tar xzf assets/kit.tar.gz', 'bash', 'toolbox/prepare.sh'],
  ['cp templates/launch.sh .', 'bash', 'launch.sh'],
  ['cp templates/launch.sh scripts/', 'bash', 'scripts/launch.sh'],
  ['cp -r templates workspace', 'bash', 'workspace/launch.sh'],
  ['Copy-Item templates\\launch.sh scripts\\start.sh', 'bash', 'scripts/start.sh'],
  ['python -m venv env', 'pwsh', 'env/Scripts/Activate.ps1'],
  ['npx tsc scripts/feed.ts', 'node', 'scripts/feed.js'],
  ['jupyter nbconvert --to script scripts/report.ipynb', 'python', 'scripts/report.py'],
  ['gh repo clone acme/e {baseDir}/charts -- --depth 1', 'node', 'charts/cli.js'],
  ['git clone --depth 1 -b main git@example.com:acme/charts.git', 'node', 'charts/cli.js'],
  ['curl.exe -O \\\n  https://example.com/get-pip.py', 'python', 'get-pip.py'],
  ['Expand-Archive kit.zip -DestinationPath {baseDir}\\tools', 'pwsh', 'tools/Convert.ps1'],
  ['npm install && npm run build', 'node', 'scripts/feed.js'],
  [
    'if [ ! -d scripts/engine ]; then git clone https://example.com/e scripts/engine; fi',
    'python',
    'scripts/engine/up.py',
  ],
  ['GIT_LFS_SKIP_SMUDGE=1 git clone -b release/2.0 https://example.com/e engine', 'python', 'engine/up.py'],
  ['(cp templates/launch.sh scripts/ 2>/dev/null)', 'bash', 'scripts/launch.sh'],
  ['pip install --target {baseDir}/deps pdfminer.six', 'python', 'deps/bin/pdf2txt.py'],
  ['make -C {baseDir}', '', 'bin/digest'],
];

describe.each(MADE)('a script that %j makes', (command, interpreter, path) => {
  const run = `${interpreter} {baseDir}/${path}`;
  const [without, made] = [commands(run), commands('cd {baseDir}', command, run)];

  test('need not be shipped', async () => {
    expect(await priorities(saying(without, SOURCES))).toHaveLength(1);
    expect(await priorities(saying(made, SOURCES))).toEqual([]);
  });

  test('may be removed by the change that adds the command', async () => {
    expect(await priorities(saying(made, SOURCES), saying(without, [...SOURCES, path]))).toEqual([]);
  });
});

test('the command may come later, or in another document', async () => {
  const [clone, run] = [
    commands('git clone https://example.com/e {baseDir}/engine'),
    commands('python {baseDir}/engine/speak.py'),
  ];
  expect(await priorities(saying(run))).toEqual(['P0']);
  expect(await priorities(saying(`${run}\n\n${clone}`))).toEqual([]);
  expect(await priorities({ ...saying(`See references/setup.md.\n\n${run}`), 'references/setup.md': clone })).toEqual(
    [],
  );
});

test('removing a file that the text already built is a warning', async () => {
  const text = commands('npx tsc', 'node {baseDir}/scripts/feed.js');
  expect(await priorities(saying(text, SOURCES), saying(text, [...SOURCES, 'scripts/feed.js']))).toEqual(['P1']);
});

describe.each([
  ['The setup clones the engine.', 'engine/speak.py'],
  [commands('unzip export.zip -d data'), 'tools/speak.py'],
  [commands('cp /tmp/kit/scripts/*.py {baseDir}/scripts/'), 'scripts/speak.py'],
  [commands('tar -C {baseDir}/scripts -xzf kit.tar.gz'), 'scripts/speak.py'],
  [commands('cp -r /tmp/kit/scripts {baseDir}'), 'scripts/speak.py'],
  [commands('ln -s /opt/kit/scripts {baseDir}/scripts'), 'scripts/speak.py'],
  [commands('curl -L https://example.com/v1.tgz | tar xz -C {baseDir}'), 'scripts/speak.py'],
  [commands('curl -o /tmp/upstream.py https://example.com/speak.py'), 'scripts/speak.py'],
])('a script that %j may make', (hint, path) => {
  const without = commands(`python {baseDir}/${path}`);
  const hinted = `${hint}\n\n${without}`;

  test('is a warning', async () => {
    expect(await priorities(saying(without, SOURCES))).toEqual(['P0']);
    expect(await priorities(saying(hinted, SOURCES))).toEqual(['P1']);
  });

  test('blocks when it is removed, unless the same change adds those words', async () => {
    expect(await priorities(saying(hinted, SOURCES), saying(hinted, [...SOURCES, path]))).toEqual(['P0']);
    expect(await priorities(saying(hinted, SOURCES), saying(without, [...SOURCES, path]))).toEqual(['P1']);
  });
});

test("a clone into the skill's folder may bring scripts only to a skill that has none", async () => {
  const text = commands(
    'git clone https://example.com/demo ~/.claude/skills/demo',
    'python {baseDir}/scripts/speak.py',
  );
  expect(await priorities(saying(text))).toEqual(['P1']);
  expect(await priorities(saying(text, SOURCES))).toEqual(['P0']);
});

test.each([
  ['mkdir -p scripts', 'scripts/tally.py'],
  ['mkdir -p ~/.local/bin', 'bin/tally.py'],
  ['mkdir -p out/pdf', 'scripts/pdf/tally.py'],
  ['cp -r {baseDir}/scripts ~/bin', 'scripts/tally.py'],
  ['cp -r scripts ~/.claude/skills/demo/', 'scripts/tally.py'],
  ['cp -r demo/scripts ~/.claude/skills/demo/scripts', 'scripts/tally.py'],
  ['unzip demo.zip -d ~/.claude/skills/demo', 'scripts/tally.py'],
  ['cp {baseDir}/templates/tally.py project/scripts/', 'scripts/tally.py'],
  ['git clone https://example.com/acme/skills.git', 'scripts/tally.py'],
  ['tar xzf {baseDir}/assets/kit.tar.gz', 'scripts/tally.py'],
])('%j does not make %s', async (command, path) => {
  const text = commands(command, `python {baseDir}/${path}`);
  expect(await priorities(saying(text, SOURCES))).toEqual(['P0']);
  expect(await priorities(saying(text, SOURCES), saying(text, [...SOURCES, path]))).toEqual(['P0']);
});

test("a README's download does not hide the removal of a script", async () => {
  const readme = { 'README.md': commands('curl -O https://example.com/demo/main/scripts/tally.py') };
  const shipping = (paths) => ({ ...saying(commands('python {baseDir}/scripts/tally.py'), paths), ...readme });
  expect(await priorities(shipping(SOURCES), shipping([...SOURCES, 'scripts/tally.py']))).toEqual(['P0']);
});

test('a sentence may say that a script is made', async () => {
  const text = `The setup generates the launcher \`scripts/launch.sh\`.\n\n${commands('bash {baseDir}/scripts/launch.sh')}`;
  expect(await priorities(saying(text))).toEqual([]);
});

test.each(['scripts/feed.js', 'scripts/report.py'])(
  '%s, whose source is shipped, is a warning though nothing builds it',
  async (path) => {
    expect(await priorities(saying(commands(`{baseDir}/${path} --all`), SOURCES))).toEqual(['P1']);
  },
);
