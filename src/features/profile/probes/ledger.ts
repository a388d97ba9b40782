import type { Probe } from './probe.js';

const ACCOUNTS = 3;
const TRANSFERS = 12;

/** Bookkeeping over two files, in which each step depends on all before it. */
export const ledger: Probe = {
  id: 'analysis/probe-ledger',
  make(dice) {
    const names = dice.words(ACCOUNTS);
    const balances = new Map(names.map((name) => [name, dice.between(20, 120)]));
    const opening = [...balances].map((row) => row.join(','));
    const transfers = Array.from({ length: TRANSFERS }, (_, index) => {
      const [from = '', to = ''] = dice.shuffled(names);
      const amount = dice.between(5, 90);
      const available = balances.get(from) ?? 0;
      if (amount <= available) balances.set(from, available - amount).set(to, (balances.get(to) ?? 0) + amount);
      return [index + 1, from, to, amount].join(',');
    });
    return {
      prompt:
        'opening.csv has the balances of some accounts. Apply the transfers in transfers.csv in the order of their ' +
        'numbers, and skip any that would take an account below zero. Reply with only a JSON object from each ' +
        "account's name to its final balance.",
      files: {
        'opening.csv': ['account,balance', ...opening, ''].join('\n'),
        'transfers.csv': ['number,from,to,amount', ...dice.shuffled(transfers), ''].join('\n'),
      },
      answer: Object.fromEntries(balances),
    };
  },
};
