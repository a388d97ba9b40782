import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';
import { GitError, type GitRunner } from './git-process.js';
import { findPartialClone, type PartialClone } from './partial-clone.js';

/** Throws `GitError` for an object that is missing or damaged. */
export interface ObjectStore {
  size(objectId: string): Promise<number>;
  read(objectId: string): Promise<Buffer>;
  /** Null for a full clone. In a partial clone, call its `expect` for the files before reading any of them. */
  partialClone(): Promise<PartialClone | null>;
}

/** Reads git objects through two long-lived processes, so that a size is known before any content is sent. */
export function openObjectStore(git: GitRunner): ObjectStore {
  const sizes = new CatFile(git, '--batch-check');
  const contents = new CatFile(git, '--batch');
  let partialClone: Promise<PartialClone | null> | undefined;
  const ask = async (catFile: CatFile, objectId: string): Promise<ObjectReply> => {
    await (await partialClone)?.fetchFile(objectId);
    return catFile.ask(objectId);
  };
  return {
    size: async (objectId) => (await ask(sizes, objectId)).size,
    read: async (objectId) => (await ask(contents, objectId)).content,
    partialClone: () => (partialClone ??= findPartialClone(git)),
  };
}

interface ObjectReply {
  readonly size: number;
  readonly content: Buffer;
}

interface ObjectRequest {
  readonly objectId: string;
  resolve(reply: ObjectReply): void;
  reject(error: Error): void;
}

class CatFile {
  private child: ChildProcessWithoutNullStreams | null = null;
  private readonly waiting: ObjectRequest[] = [];
  private chunks: Buffer[] = [];
  private received = 0;
  /** Chunks are joined only once this many bytes are in, or a large object would be copied for each of its chunks. */
  private needed = 1;

  constructor(
    private readonly git: GitRunner,
    private readonly mode: '--batch' | '--batch-check',
  ) {}

  ask(objectId: string): Promise<ObjectReply> {
    return new Promise((resolve, reject) => {
      const { stdin } = (this.child ??= this.start());
      if (this.waiting.push({ objectId, resolve, reject }) === 1) this.holdProgramOpen(true);
      // One write for all that is asked in the same tick.
      if (stdin.writableCorked === 0) {
        stdin.cork();
        process.nextTick(() => stdin.uncork());
      }
      stdin.write(`${objectId}\n`);
    });
  }

  private start(): ChildProcessWithoutNullStreams {
    const { child, failure } = this.git.start(['cat-file', this.mode]);
    child.stdout.on('data', (chunk: Buffer) => this.receive(chunk));
    void failure.then((error) => {
      [this.child, this.chunks, this.received, this.needed] = [null, [], 0, 1];
      const stopped = error ?? new GitError(['cat-file'], 'it stopped early', 0);
      for (const request of this.waiting.splice(0)) request.reject(stopped);
    });
    return child;
  }

  private receive(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.received += chunk.length;
    if (this.received < this.needed) return;

    let buffer = Buffer.concat(this.chunks);
    for (let request = this.waiting[0]; request; request = this.waiting[0]) {
      const contentStart = buffer.indexOf('\n') + 1;
      const size = Number(buffer.toString('latin1', 0, contentStart).split(' ')[2]);
      const found = !Number.isNaN(size);
      this.needed = contentStart + (found && this.mode === '--batch' ? size + 1 : 0);
      if (contentStart === 0 || buffer.length < this.needed) break;

      if (found) request.resolve({ size, content: buffer.subarray(contentStart, this.needed - 1) });
      else void this.explain(request);
      this.waiting.shift();
      buffer = buffer.subarray(this.needed);
      this.needed = 1;
    }
    [this.chunks, this.received] = [[buffer], buffer.length];
    if (this.waiting.length === 0) this.holdProgramOpen(false);
  }

  /** In a batch, git reports a damaged object as missing. A request for that object alone gives the real error. */
  private async explain(request: ObjectRequest): Promise<void> {
    try {
      await this.git.git(['cat-file', 'blob', request.objectId]);
      throw new GitError(['cat-file'], `${request.objectId} missing`, 0);
    } catch (error) {
      request.reject(error as Error);
    }
  }

  /** An idle process must not keep the program alive. Git exits by itself when its input closes. */
  private holdProgramOpen(hold: boolean): void {
    if (!this.child) return;
    for (const handle of [this.child, ...(this.child.stdio as unknown as Socket[])]) {
      if (hold) handle.ref();
      else handle.unref();
    }
  }
}
