// Reads what a script does without a variable that it tests, or when a command fails.
import type { AndOr, CompoundList, Elif, If, SyntaxNode } from 'unbash';
import type { FactSheet } from '../fact-sheet.js';

const STOPS = /(?:^|[\n;{&])[ \t]*(?:exit(?! 0)|return [1-9]|_?(?:die|fail|fatal|abort|usage)\w{0,20})\b/;
const PRESENCE_TEST = /(! +)?(?:-([nzv]) +"?\$?\{?|\[ +"?\$\{?(?=\w+(?::?-)?\}?"? +\]))([A-Za-z_]\w*)/g;
const MAX_TEXT = 600;

function textOf(source: string, node: SyntaxNode | undefined): string {
  return node ? source.slice(node.pos, Math.min(node.end, node.pos + MAX_TEXT)) : '';
}

export function readBranch(node: If | Elif, source: string, sheet: FactSheet): void {
  const stops = (list: CompoundList | undefined): boolean => STOPS.test(textOf(source, list?.commands.at(-1)));
  const otherwise = node.type === 'If' && node.elif.length === 0 ? node.else : undefined;
  readTests(textOf(source, node.clause), stops(node.then), stops(otherwise), sheet);
}

export function readChain({ commands, operators, pos }: AndOr, source: string, sheet: FactSheet): void {
  const [before, last] = [commands.at(-2), commands.at(-1)];
  // A chain of tests alone is the condition of an `if`.
  if (!before || /^(?:! )?(?:\[|test )/.test(textOf(source, last))) return;
  const stops = STOPS.test(textOf(source, last));
  const isFallback = operators.at(-1) === '||';
  readTests(source.slice(pos, Math.min(before.end, pos + MAX_TEXT)), stops && !isFallback, stops && isFallback, sheet);
  if (isFallback && !stops) sheet.caught.add(pos, before.end);
}

function readTests(condition: string, stopsIfTrue: boolean, stopsIfFalse: boolean, sheet: FactSheet): void {
  for (const [, negation, operator, name = ''] of condition.matchAll(PRESENCE_TEST)) {
    const isTrueIfAbsent = (operator === 'z') !== Boolean(negation);
    const hasAlternative = isTrueIfAbsent ? /&&| -a / : /\|\|| -o /;
    sheet.variables.test(name, (isTrueIfAbsent ? stopsIfTrue : stopsIfFalse) && !hasAlternative.test(condition));
  }
}
