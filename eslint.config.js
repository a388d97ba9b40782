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

export default defineConfig(
  { ignores: ['dist', 'build', 'skilldelta-out'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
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
);
