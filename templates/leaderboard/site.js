/* global document, history, location */
// The pages are complete without this script. It adds sorting, search and the badges' Markdown.
const ROWS_AT_ONCE = 100;
const DAYS_UNTIL_OLD = 14;

const fold = (text) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Only the rows in view are in the document, since laying out thousands of them is what makes a table slow. */
function makeInteractive(table) {
  const [search, count, more] = ['search', 'count', 'more'].map((id) => document.getElementById(id));
  const [body] = table.tBodies;
  const headers = [...table.tHead.rows[0].cells];
  const rows = [...body.rows].map((element) => ({ element, text: null }));
  const query = new URLSearchParams(location.search);
  const nameOf = (header) => header.classList[0];
  let sorted = rows;
  let limit = ROWS_AT_ONCE;

  function sort(header, direction) {
    const collator = new Intl.Collator('en', { numeric: true });
    const compare = 'text' in header.dataset ? collator.compare : (a, b) => a - b;
    const sign = direction === 'ascending' ? 1 : -1;
    const keyed = rows.map((row) => ({ row, key: row.element.cells[header.cellIndex].dataset.key }));
    // A row with no value stays last in both directions.
    keyed.sort((a, b) => (a.key && b.key ? sign * compare(a.key, b.key) : !a.key - !b.key));
    sorted = keyed.map(({ row }) => row);
    for (const other of headers) other.ariaSort = other === header ? direction : null;
  }

  function show() {
    const words = fold(search.value).split(/\s+/).filter(Boolean);
    const textOf = (row) => (row.text ??= fold(`${row.element.dataset.path} ${row.element.cells[1].textContent}`));
    const found = sorted.filter((row) => words.every((word) => textOf(row).includes(word)));
    body.replaceChildren(...found.slice(0, limit).map(({ element }) => element));
    const [some, all] = [found.length, rows.length].map((number) => number.toLocaleString('en-US'));
    count.value = words.length === 0 ? '' : `${some} of ${all} skills match`;
    more.hidden = found.length <= limit;
    more.textContent = `Show more (${(found.length - limit).toLocaleString('en-US')} left)`;
  }

  /** The URL keeps the view, for a link and for the way back from a skill's page. */
  function change(settings) {
    for (const [name, value] of Object.entries(settings)) query[value ? 'set' : 'delete'](name, value || undefined);
    limit = ROWS_AT_ONCE;
    show();
    history.replaceState(null, '', `?${query}`);
  }

  for (const header of headers) {
    const button = Object.assign(document.createElement('button'), { type: 'button', textContent: header.textContent });
    header.replaceChildren(button);
    button.addEventListener('click', () => {
      const order = { ascending: 'descending', descending: 'ascending' }[header.ariaSort] ?? header.dataset.sort;
      sort(header, order);
      change({ sort: nameOf(header), order });
    });
  }
  search.addEventListener('input', () => change({ q: search.value }));
  more.addEventListener('click', () => {
    limit *= 3;
    show();
  });

  const chosen = headers.find((header) => nameOf(header) === query.get('sort'));
  if (chosen) sort(chosen, query.get('order') === 'ascending' ? 'ascending' : 'descending');
  Object.assign(search, { hidden: false, value: query.get('q') ?? '' });
  show();
  body.classList.add('live');
}

const table = document.getElementById('ranking');
if (table) makeInteractive(table);

// Only the browser knows where the site is served from.
for (const image of document.querySelectorAll('.badge img')) {
  const field = image.nextElementSibling;
  Object.assign(field, { hidden: false, value: `[![${image.alt}](${image.src})](${location.href.split(/[?#]/)[0]})` });
  field.addEventListener('focus', () => field.select());
}

// GitHub stops a schedule after 60 quiet days, and the site would go on looking current.
const updated = document.querySelector('header time');
const days = Math.floor((Date.now() - Date.parse(updated.dateTime)) / 86_400_000);
if (days >= DAYS_UNTIL_OLD) {
  updated.append(` (${days} days ago)`);
  updated.classList.add('fair');
}
