import type { SkillFile } from '../../skill/skill.js';
import type { FilesRule } from '../rule.js';

/** Data and assets may be in another encoding on purpose, and Windows PowerShell reads UTF-16. */
const DOCUMENT_OR_SCRIPT = /\.(md|markdown|py|sh|bash|zsh|[cm]?[jt]s|rb|pl)$/i;
const PYTHON_CODING_LINE = /^(?:.*\n)?[ \t]*#.{0,80}coding[:=]/;

export const fileEncoding: FilesRule = {
  id: 'file-encoding',
  priority: 'P1',
  summary: 'A document or script is not plain UTF-8.',
  checkFiles({ files, entry }) {
    return [...files.values()].flatMap((file) => {
      const message = faultOf(file, file.path === entry?.path);
      if (message === null) return [];
      const firstBadByte = file.encoding === 'not-utf8' ? (file.text?.indexOf('\uFFFD') ?? 0) : 0;
      const line = (file.text ?? '').slice(0, firstBadByte).split('\n').length;
      return [{ file: file.path, line, subject: 'encoding', message }];
    });
  },
};

function faultOf({ path, text, unread, encoding }: SkillFile, isEntry: boolean): string | null {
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
  if (unread === 'not-text' && !isEntry) {
    return 'The file has NUL bytes, as a file saved as UTF-16 does, so it was not inspected and an agent may not read it. Save it as UTF-8.';
  }
  if (encoding !== 'not-utf8' || (path.endsWith('.py') && PYTHON_CODING_LINE.test(text ?? ''))) return null;
  return 'This line has bytes that are not UTF-8, so tools garble or refuse the file. Save it as UTF-8.';
}
