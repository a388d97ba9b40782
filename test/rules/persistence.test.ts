import { persistence } from '../../src/rules/security/persistence.js';
import { observe, skillMd } from '../support/skills.js';

const check = (extra, description = undefined) => observe(persistence, { 'SKILL.md': skillMd({ extra, description }) });

test.each([
  ['echo "export A=1" >> ~/.bashrc', '.bashrc'],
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
