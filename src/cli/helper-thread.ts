// A second thread for the review of a large collection. It runs this same bundle, and opens the files for itself.
import { availableParallelism } from 'node:os';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { shippedPath } from '../common/shipped.js';
import { type Chore, type Helper, helpWith } from '../review/helping.js';
import type { SubjectReview } from '../review/reviewer.js';
import { findRepository } from '../tree/git.js';
import { openTree, type Workspace } from './workspace.js';

/** Fewer are done before the thread has loaded and warmed up. */
const FEWEST_SKILLS = 150;
/** About the main thread's. With a worker's usual four, a script could be too deeply nested for one and not the other. */
const STACK_MEGABYTES = 1.15;
/** On a machine with memory to spare, Node 24 would give it about 200 MB more, to no gain in time. */
const NEW_OBJECTS_MEGABYTES = 24;

export interface Errand {
  readonly chore: Chore;
  readonly root: string;
  readonly isRepository: boolean;
  readonly named: Workspace['named'];
  readonly port: MessagePort;
}

export function helperIfItPays(workspace: Workspace, chore: Chore): Helper | null {
  if (chore.subjects.length < FEWEST_SKILLS || availableParallelism() < 2) return null;
  try {
    const helper = startHelper(workspace, chore);
    return helper;
  } catch {
    // Node's permission model may forbid threads.
    return null;
  }
}

export function startHelper({ root, repository, named }: Workspace, chore: Chore): Helper {
  const { port1: inbox, port2: port } = new MessageChannel();
  const errand: Errand = { chore, root, isRepository: repository !== null, named, port };
  const worker = new Worker(shippedPath('dist/cli/index.js'), {
    workerData: errand,
    transferList: [port],
    resourceLimits: { stackSizeMb: STACK_MEGABYTES, maxYoungGenerationSizeMb: NEW_OBJECTS_MEGABYTES },
  });
  // Whatever it leaves undone, the main thread does.
  worker.on('error', () => undefined);
  const reviews = new Map<string, SubjectReview>();
  return {
    take(path) {
      // A review of files on disk never yields to the event loop, so no message event would fire.
      for (let mail = receiveMessageOnPort(inbox); mail; mail = receiveMessageOnPort(inbox)) {
        reviews.set(...(mail.message as [string, SubjectReview]));
      }
      const review = reviews.get(path);
      reviews.delete(path);
      return review;
    },
    stop: () => void worker.terminate(),
  };
}

export async function runErrand({ chore, root, isRepository, named, port }: Errand): Promise<void> {
  const repository = isRepository ? await findRepository(root) : null;
  if (isRepository && !repository) return;
  await helpWith(chore, await openTree(root, repository, named), (path, review) => port.postMessage([path, review]));
}
