// Compiles src/ and writes everything that is generated and committed: dist/ and schemas/.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';

const node = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' });

for (const folder of ['build', 'dist']) rmSync(folder, { recursive: true, force: true });
node('node_modules/typescript/bin/tsc');
for (const entry of ['cli', 'action']) {
  const flags = ['--out', `dist/${entry}`, '--license', 'licenses.txt', '--target', 'es2022', '--no-cache', '--quiet'];
  node('node_modules/@vercel/ncc/dist/ncc/cli.js', 'build', `build/${entry}/index.js`, ...flags);
}
