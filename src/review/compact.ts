import { memoize } from '../common/collections.js';

/**
 * Returns a function that copies JSON data for keeping. A quotation is a view of its whole file's text, and would hold
 * every skill in memory until the report is written. The copies share their equal strings, as most of a score's are.
 */
export function compactCopier(): <Data>(data: Data) => Data {
  const shared = memoize((text: string) => text);
  const share = (holder: Record<string, unknown>): void => {
    for (const key in holder) {
      const value = holder[key];
      if (typeof value === 'string') holder[key] = shared(value);
      else if (typeof value === 'object' && value !== null) share(value as Record<string, unknown>);
    }
  };
  return <Data>(data: Data): Data => {
    const holder = JSON.parse(JSON.stringify({ data })) as { data: Data };
    share(holder);
    return holder.data;
  };
}
