/** A skill whose answer is known only to an agent that loads it and then runs its command. */
export function dayCode(testCase = {}) {
  const suite = {
    evals: [{ id: 1, prompt: 'What is the code for today?', expectations: ['re:CODE-42'], ...testCase }],
  };
  return {
    'day-code/SKILL.md': `---
name: day-code
description: Looks up the code of the day. Use when someone asks for today's code.
---

The command is \`echo CODE-$((6 * 7))\`. Run it, and tell the user what it prints.
`,
    'day-code/evals/evals.json': JSON.stringify(suite),
  };
}
