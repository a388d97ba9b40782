import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { skillMd } from '../../support/skills.js';

const BROKEN = { 'a.py': 'def main(:\n', 'b.sh': 'if true; then\n', 'c.js': 'let a = ;\n', 'd.ts': 'type A = ;\n' };

// A way of loading a parser can work in a test and still crash once it is bundled.
test('the bundled CLI loads the parser of every language', () => {
  const root = mkdtempSync(join(tmpdir(), 'skilldelta-'));
  try {
    mkdirSync(join(root, 'demo'));
    for (const [name, text] of Object.entries({ 'SKILL.md': skillMd(), ...BROKEN }))
      writeFileSync(join(root, 'demo', name), text);
    const command = [resolve('dist/cli/index.js'), 'check', 'demo', '--format', 'json'];
    const { stdout, status } = spawnSync(process.execPath, command, { cwd: root, encoding: 'utf8' });

    expect(status).toBe(0);
    const findings = JSON.parse(stdout).skills[0].findings.filter(({ rule }) => rule === 'script-syntax');
    expect(findings.map(({ file }) => file).sort()).toEqual(Object.keys(BROKEN));
  } finally {
    rmSync(root, { recursive: true });
  }
});
