import { isUtf16 } from '../../common/decode.js';
import type { SkillFile } from '../../skill/read-files.js';
import { languageOf } from '../../skill/scripts/classify.js';
import { type FilesRule, type Observation, targetsAny } from '../rule.js';
import { hostsThat } from './host-facts.js';

/** Data and assets may be in another encoding on purpose, and Windows PowerShell reads UTF-16. */
const DOCUMENT_OR_SCRIPT = /\.(md|markdown|py|sh|bash|zsh|[cm]?[jt]s|rb|pl)$/i;
const PYTHON_CODING_LINE = /^(?:.*\n)?[ \t]*#.{0,80}coding[:=]/;
const MIND_A_MARK = [...hostsThat('refuses', 'byte-order-mark'), ...hostsThat('caveat', 'byte-order-mark')];

export const fileEncoding: FilesRule = {
  id: 'file-encoding',
  priority: 'P1',
  cost: { dimension: 'configuration', each: 4, max: 8 },
  summary: 'A document or script is not plain UTF-8, or a shell script has Windows line ends.',
  checkFiles({ files, entry }, context) {
    return [...files.values()].flatMap((file) => {
      const message = encodingProblem(file, file.path === entry?.path);
      const lineEnds = windowsLineEnds(file, context.base?.skill?.files.get(file.path));
      if (message === null) return lineEnds;
      const firstBadByte = file.encoding === 'not-utf8' ? (file.text?.indexOf('\uFFFD') ?? 0) : 0;
      const line = (file.text ?? '').slice(0, firstBadByte).split('\n').length;
      const isHarmless =
        file.path === entry?.path && file.encoding === 'utf8-with-bom' && !targetsAny(context, ...MIND_A_MARK);
      const priority = isHarmless ? 'P2' : 'P1';
      return [{ file: file.path, line, subject: 'encoding', message, priority }, ...lineEnds];
    });
  },
};

/** Only the copy in git shows what users get. We assume that an uncommitted edit keeps the committed line ends. */
function windowsLineEnds({ path, text, crlf }: SkillFile, before: SkillFile | undefined): Observation[] {
  const isCommitted = crlf === 'in-git' || (crlf === 'on-disk' && before?.crlf === 'in-git');
  if (!isCommitted || languageOf(path, text ?? '') !== 'shell') return [];
  const message =
    'This shell script is committed with Windows line ends (CRLF), so it fails on Linux and macOS. Save it with LF, and keep it so with `*.sh text eol=lf` in `.gitattributes`.';
  return [{ file: path, line: 1, subject: 'line ends', message }];
}

function encodingProblem({ path, text, unread, encoding }: SkillFile, isEntry: boolean): string | null {
  if (encoding === 'utf8-with-bom') {
    const advice = 'Save it as UTF-8 without a BOM.';
    if (isEntry)
      return `The file starts with a byte-order mark, which hides the frontmatter from some hosts. ${advice}`;
    return text?.startsWith('#!')
      ? `A byte-order mark hides the \`#!\` line, so the script cannot be run directly. ${advice}`
      : null;
  }
  if (!DOCUMENT_OR_SCRIPT.test(path)) return null;
  // An entry with NUL bytes is `frontmatter-invalid`.
  if (isUtf16(encoding) && !isEntry)
    return 'The file is saved as UTF-16, which agents and interpreters may not read. Save it as UTF-8.';
  if (unread === 'not-text' && !isEntry) {
    return 'The file has NUL bytes, as a file saved as UTF-16 does, so it was only searched for secrets, and an agent may not read it. Save it as UTF-8.';
  }
  if (encoding !== 'not-utf8' || (path.endsWith('.py') && PYTHON_CODING_LINE.test(text ?? ''))) return null;
  return 'This line has bytes that are not UTF-8, so tools garble or refuse the file, and `--fix` leaves it alone. Save it as UTF-8.';
}
