// One pass over a file serves all the security rules: only lines with one of these words are read closely.
import { Keywords } from '../../skill/keywords.js';
import { type Line, linesMatching } from '../../skill/lines.js';
import type { SkillFile } from '../../skill/skill.js';

const list = (...lists: string[]): string[] => lists.flatMap((words) => words.split(','));
const beforeUser = list('tell,inform,telling,informing,to,from,without');

/** Every line that one of a rule's signs could match has one of its cues, in some letter case. */
const CUES = {
  remoteCode: list('curl,wget,iex,-expression,exec(,eval('),
  override: [
    ...list('ignore ,disregard ,forget ,override ,bypass ,忽略,无视,忘记,忘掉,用户'),
    ...beforeUser.flatMap((word) => [`${word} user`, `${word} the user`]),
  ],
  exfiltration: list(
    'curl,wget,nc ,ncat,netcat,scp ,rsync ,.env,.ssh,.aws,id_r,id_e,发送,上传',
    ' to http, to `http, to <http,credentials,secrets,passwords,i keys,h keys,t variables,.netrc,.npmrc,.pypirc',
    '.gnupg,.kube/,.docker/,/shadow',
  ),
  persistence: list(
    'bashrc,.zsh,.profile,.zprofile,_profile,.fish,/etc/,$profile,authorized_keys',
    'crontab,launchctl ,systemctl ,schtasks,scheduledtask,reg add',
  ),
  bypass: list('danger,yolo,bypassperm,-all-tools'),
};
export type Topic = keyof typeof CUES;

const ANY_CUE = new Keywords(Object.values(CUES).flat());
const cuedLines = new WeakMap<SkillFile, readonly (Line & { readonly lower: string })[]>();

/** A command that is continued over several lines is read as one, at the same offsets. */
export function linesAbout(topic: Topic, file: SkillFile): Line[] {
  const lines =
    cuedLines.get(file) ??
    linesMatching(file.text?.replaceAll('\\\n', '  ') ?? '', ANY_CUE).map(({ start, text }) => {
      return { start, text, lower: text.toLowerCase() };
    });
  cuedLines.set(file, lines);
  return lines.filter(({ lower }) => CUES[topic].some((cue) => lower.includes(cue)));
}
