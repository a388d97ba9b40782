import type { FilesRule } from '../rule.js';

export const hardcodedSecret: FilesRule = {
  id: 'hardcoded-secret',
  priority: 'P0',
  cost: { dimension: 'code', each: 30 },
  summary: 'A file holds a key, a token or a password.',
  checkFiles({ secrets }) {
    return secrets.map(({ file, line, kind, fingerprint, certain }) => {
      const thing = `${/^(?:[AEIOU]|npm)/.test(kind) ? 'an' : 'a'} ${kind}`;
      const place = { file, line, subject: `${kind} ${fingerprint}` };
      if (certain) {
        const message = `This line holds ${thing}. Revoke it, since git keeps it even once it is deleted, and read the new one from an environment variable.`;
        return { ...place, message };
      }
      const message = `This line holds what may be ${thing}. If it grants access, revoke it and read the new one from an environment variable. If it is a sample, write a plain placeholder such as \`YOUR_KEY\`.`;
      return { ...place, message, priority: 'P1' };
    });
  },
};
