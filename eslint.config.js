import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const ground = ['common', 'report', 'tree'];
const core = [...ground, 'skill', 'rules', 'score'];
const outputs = ['render', 'history', 'site', 'github', 'bot'];
const jobs = ['drafts', 'doctor', 'review', 'publish', 'model', 'bench', 'judge', 'triggers', 'improve', 'profile'];

/** The folders of `src/` that each folder may import. docs/architecture.md gives the reasons. */
const mayImport = {
  common: [],
  report: ['common'],
  tree: ['common'],
  model: ['common'],
  skill: ground,
  rules: [...ground, 'skill'],
  score: [...ground, 'skill', 'rules'],
  review: core,
  publish: [...core, 'review'],
  bench: [...core, 'model'],
  judge: [...core, 'model', 'bench'],
  triggers: [...core, 'model', 'bench'],
  improve: [...core, 'review', 'model', 'bench', 'triggers'],
  profile: [...core, 'model', 'bench'],
  drafts: [...core, 'model', 'bench', 'triggers'],
  doctor: [...core, 'model', 'bench'],
  render: ['common', 'report'],
  history: ground,
  site: ['common', 'report', 'render', 'history'],
  github: ['common', 'report', 'render'],
  bot: ['common', 'report', 'render', 'github'],
  config: [...core, ...jobs, 'history', 'bot'],
  run: [...core, ...jobs, ...outputs, 'config'],
  cli: [...core, ...jobs, ...outputs, 'config', 'run'],
  action: [...core, ...jobs, ...outputs, 'config', 'run'],
};

const importDirection = Object.entries(mayImport).map(([folder, allowed]) => {
  const forbidden = Object.keys(mayImport).filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [{ regex: `^(\\.\\./)+(${forbidden.join('|')})/`, message: 'See docs/architecture.md.' }];
  if (['skill', 'rules', 'score', 'render', 'review'].includes(folder)) {
    patterns.push({ regex: '^node:(fs|child_process|https?|net)', message: 'This layer reads through a Tree only.' });
  }
  return { files: [`src/${folder}/**/*.ts`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
});

/** `mkdtemp` is among them since it can only make a new, empty folder. */
const READING = 'access constants createReadStream exists lstat mkdtemp opendir readdir readFile readlink realpath stat'
  .split(' ')
  .flatMap((name) => [name, `${name}Sync`]);

/** What these write is not the product's output, which all goes through `src/common/output.ts`. */
const mayWrite = [
  'src/common/output.ts',
  // Standard output and standard error
  'src/cli/output.ts',
  // The temporary folders of a run
  'src/harness/sandbox/{descriptors,files,workspace}.ts',
  'src/harness/agent/cli/cli-agent.ts',
  'src/harness/files.ts',
];

const message = 'Write through src/common/output.ts.';
const oneWriter = {
  files: ['src/**/*.ts'],
  ignores: mayWrite,
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: '^(node:)?fs(/promises)?$', allowImportNames: READING, allowTypeImports: true, message },
          { regex: '^write-file-atomic$', message },
        ],
      },
    ],
    'no-restricted-syntax': [
      'error',
      { selector: 'ImportExpression[source.value=/^(node:)?fs\\b|^write-file-atomic$/]', message },
    ],
  },
};

export default defineConfig(
  { ignores: ['dist', 'build', 'skilldelta-out'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  // They are joined into one script.
  { files: ['templates/viewer/*.js'], languageOptions: { sourceType: 'script' } },
  { files: ['test/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      eqeqeq: 'error',
    },
  },
  importDirection,
  oneWriter,
);
