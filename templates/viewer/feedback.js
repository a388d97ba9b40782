/* global document, addEventListener */
// An edit stays in the browser's storage until the server has it. With no server, it stays there for good.

const PAUSE_MS = 300;
const RETRY_MS = 3000;

const { isServed, storageKey, feedback } = JSON.parse(document.body.dataset.state);
const statusLine = document.getElementById('save-status');
const completeBox = document.getElementById('complete');
const noEdits = () => ({ reviews: [] });
let unsaved = stored() ?? noEdits();
let saved = feedback;
let isKept = true;
let timer;
let saving = Promise.resolve();

function stored() {
  try {
    return JSON.parse(localStorage.getItem(storageKey));
  } catch {
    return null;
  }
}

/** False where the browser refuses, as some do for a file. */
function store() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(unsaved));
    return true;
  } catch {
    return false;
  }
}

function merged(older, newer) {
  const reviews = new Map([...older.reviews, ...newer.reviews].map((review) => [review.run_id, review]));
  return { ...older, reviews: [...reviews.values()], status: newer.status ?? older.status };
}

/** Another tab may have stored edits of its own. After a refusal, though, what is stored is out of date. */
function withOtherTabs() {
  return merged(unsaved, (isKept && stored()) || noEdits());
}

function hasUnsaved() {
  return unsaved.reviews.length > 0 || unsaved.status !== undefined;
}

function say(text, isProblem = false) {
  statusLine.textContent = text;
  statusLine.className = isProblem ? 'bad' : 'quiet';
}

function edit(change) {
  unsaved = merged(withOtherTabs(), { ...noEdits(), ...change });
  isKept = store();
  if (isServed) {
    say('Saving…');
    saveIn(PAUSE_MS);
  } else if (isKept) say('Kept in this browser. Download it when you are done.');
  else say('This browser keeps nothing. Download your feedback before you leave.', true);
}

function saveIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => (saving = saving.then(save)), delay);
}

async function save() {
  const sent = unsaved;
  try {
    const response = await fetch('feedback', { method: 'POST', body: JSON.stringify(sent) });
    if (!response.ok) throw new Error(await response.text());
  } catch (error) {
    const cause = error instanceof TypeError ? 'The server is not answering.' : error.message;
    say(`Not saved yet. ${cause} Your feedback can still be downloaded.`, true);
    saveIn(RETRY_MS);
    return;
  }
  saved = merged(saved, sent);
  if (unsaved !== sent) return;
  unsaved = noEdits();
  store();
  say('Saved to feedback.json.');
}

function download() {
  const all = merged(saved, withOtherTabs());
  const reviews = all.reviews.filter((review) => review.feedback.trim() !== '');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([`${JSON.stringify({ ...all, reviews }, null, 2)}\n`]));
  link.download = 'feedback.json';
  link.click();
}

const atStart = merged(saved, unsaved);
for (const box of document.querySelectorAll('textarea')) {
  box.value = atStart.reviews.find((review) => review.run_id === box.dataset.run)?.feedback ?? '';
  box.addEventListener('input', () => {
    edit({ reviews: [{ run_id: box.dataset.run, feedback: box.value, timestamp: new Date().toISOString() }] });
  });
}
completeBox.checked = atStart.status === 'complete';
completeBox.addEventListener('change', () => edit({ status: completeBox.checked ? 'complete' : 'in_progress' }));
document.getElementById('download').addEventListener('click', download);

// The server's port, and with it the storage, may be another one next time.
addEventListener('beforeunload', (event) => {
  if ((isServed || !isKept) && hasUnsaved()) event.preventDefault();
});

say(isServed ? 'Feedback saves itself to feedback.json.' : 'Feedback is kept in this browser.');
if (isServed && hasUnsaved()) saveIn(0);
