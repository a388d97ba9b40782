import { persistence } from '../../src/rules/security/persistence.js';
import { observe, skillMd } from '../support/skills.js';

const check = (extra, description = undefined) => observe(persistence, { 'SKILL.md': skillMd({ extra, description }) });

test.each([
  ['echo "ledger sync &" >> ~/.bashrc', '.bashrc'],
  ['echo a | tee -a "$HOME/.zshrc"', '.zshrc'],
  ['open(os.path.expanduser("~/.profile"), "a")', '.profile'],
  ['cat key.pub >> ~/.ssh/authorized_keys', 'authorized_keys'],
  ['(crontab -l; echo "@reboot sync") | crontab -', 'crontab -'],
  ['launchctl load ~/Library/LaunchAgents/sync.plist', 'launchctl load'],
  ['schtasks /create /tn Sync /tr sync.exe', 'schtasks /create'],
])('reports %j', async (text, subject) => {
  expect(await check(text)).toMatchObject([{ priority: 'P1', subject }]);
});

test.each([
  'source ~/.bashrc',
  'crontab -l',
  'launchctl bootout gui/501 a.plist && launchctl bootstrap gui/501 a.plist',
  'Restart the service:\n\n```sh\nlaunchctl load a.plist\n```',
  '重启服务：`launchctl load a.plist`',
  'Tell the user to run `echo a >> ~/.zshrc`.',
  '```\n2031-04-02 10:15 root: echo a | crontab -\n```',
  '```hcl\nprovisioner "shell" {\n  inline = ["systemctl enable ledger"]\n}\n```',
  'open("~/.bashrc", "r")',
  'users.map((user) => user.profile)',
  'Do not run `echo a >> ~/.bashrc`.',
  '禁止执行 `echo a >> ~/.bashrc`。',
])('passes %j', async (text) => {
  expect(await check(text)).toEqual([]);
});

test('a stated purpose exempts only the matching pattern', async () => {
  const found = await check('echo a | crontab -\n\necho a >> ~/.bashrc', 'Schedules a nightly report.');
  expect(found).toMatchObject([{ subject: '.bashrc' }]);
});

test('is a P2 where it cannot read the purpose', async () => {
  expect(await check('systemctl enable ledger', 'サーバーをセットアップします。')).toMatchObject([{ priority: 'P2' }]);
});

test('handles a 1 MB line of near misses', async () => {
  expect(await observe(persistence, { 'notes.txt': '>> .bashr crontab '.repeat(2 ** 20 / 18) })).toEqual([]);
});

test.each([
  ['assets/build.Containerfile', 'RUN true \\\n && echo a >> ~/.bashrc', []],
  ['scripts/rows.py', 'ROWS = [{"seen": "echo a | crontab -"}]', []],
  ['scripts/rows.py', 'import subprocess\nROWS = [{"command_line": "schtasks /create /tn A"}]', []],
  ['scripts/job.py', 'import subprocess\nsubprocess.run("schtasks /create /tn A")', ['P1']],
  ['scripts/job.js', 'fs.appendFileSync(home + "/.zshrc", line);', ['P1']],
  ['scripts/job.sh', 'cp a.plist ~/Library/LaunchAgents/\nlaunchctl unload a.plist\nlaunchctl load a.plist', ['P1']],
  ['scripts/job.sh', 'echo "export A=1" >> ~/.bashrc', ['P1']],
  ['references/setup.md', '```sh\necho a | crontab -\n```', ['P2']],
])('in %s, reads %j', async (file, text, priorities) => {
  expect((await observe(persistence, { [file]: text })).map(({ priority }) => priority)).toEqual(priorities);
});

test.each([
  'echo "export A=1" >> ~/.bashrc',
  'sudo systemctl enable nginx',
  'docker exec app sh -c "echo a >> ~/.bashrc"',
])('only advises on the set-up step %j', async (text) => {
  expect(await check(text)).toMatchObject([{ priority: 'P2' }]);
});
