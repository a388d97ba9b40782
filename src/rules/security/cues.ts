// One pass over a file serves all the security rules: only lines with one of these words are read closely.
import { groupBy, memoizeWeakly } from '../../common/collections.js';
import { Keywords } from '../../common/keywords.js';
import { type Line, lineAround } from '../../common/lines.js';
import type { Skill } from '../../skill/skill.js';
import { isTestInput } from '../../common/test-input.js';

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

export interface CuedFile {
  readonly path: string;
  readonly text: string;
  readonly lines: readonly Line[];
}

const TOPICS_BY_CUE = groupBy(
  Object.entries(CUES).flatMap(([topic, cues]) => cues.map((cue) => ({ cue, topic: topic as Topic }))),
  ({ cue }) => cue,
);
const ANY_CUE = new Keywords(TOPICS_BY_CUE.keys());
const DATA_FILE = /\.(?:csv|tsv|jsonl|svg|xsd|lock|map)$/i;

/** The skill's documents, scripts and settings that have a cue of the topic, with the lines that have one. */
export function filesAbout(topic: Topic, skill: Skill): readonly CuedFile[] {
  return searchFiles(skill).get(topic) ?? [];
}

const searchFiles = memoizeWeakly(({ files }: Skill): Map<Topic, CuedFile[]> => {
  const found: (CuedFile & { readonly topic: Topic })[] = [];
  for (const { path, text } of files.values()) {
    if (!text || isTestInput(path) || DATA_FILE.test(path)) continue;
    linesByTopic(text).forEach((lines, topic) => found.push({ topic, path, text, lines }));
  }
  return groupBy(found, ({ topic }) => topic);
});

function linesByTopic(written: string): Map<Topic, Line[]> {
  // A command that is continued over several lines is read as one, at the same offsets.
  const text = written.replace(/\\\n/g, '  ');
  const byTopic = new Map<Topic, Line[]>();
  let line: Line | undefined;
  for (const { start, word } of ANY_CUE.findIn(text)) {
    if (!line || start > line.start + line.text.length) line = lineAround(text, start);
    for (const { topic } of TOPICS_BY_CUE.get(word) ?? []) {
      const lines = byTopic.get(topic);
      if (!lines) byTopic.set(topic, [line]);
      else if (lines.at(-1) !== line) lines.push(line);
    }
  }
  return byTopic;
}
