import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Socket } from 'node:net';

export interface ObjectStore {
  size(objectId: string): Promise<number>;
  read(objectId: string): Promise<Buffer>;
}

/** Reads git objects through two long-lived processes, so that a size is known before any content is sent. */
export function openObjectStore(root: string): ObjectStore {
  const sizes = new CatFile(root, '--batch-check');
  const contents = new CatFile(root, '--batch');
  return {
    size: async (objectId) => (await sizes.ask(objectId)).size,
    read: async (objectId) => (await contents.ask(objectId)).content,
  };
}

interface Reply {
  readonly size: number;
  readonly content: Buffer;
}

interface Request {
  readonly objectId: string;
  resolve(reply: Reply): void;
  reject(error: Error): void;
}

class CatFile {
  private child: ChildProcessWithoutNullStreams | null = null;
  private readonly waiting: Request[] = [];
  private chunks: Buffer[] = [];
  private received = 0;
  /** Chunks are joined only once this many bytes are in, or a large object would be copied for each of its chunks. */
  private needed = 1;

  constructor(
    private readonly root: string,
    private readonly mode: '--batch' | '--batch-check',
  ) {}

  ask(objectId: string): Promise<Reply> {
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
    const child = spawn('git', ['cat-file', this.mode], {
      cwd: this.root,
      env: { ...process.env, GIT_TERMINAL_PROMPT: '0' },
    });
    let complaint = '';
    const fail = (reason: string): void => {
      if (this.child !== child) return;
      [this.child, this.chunks, this.received, this.needed] = [null, [], 0, 1];
      for (const request of this.waiting.splice(0)) request.reject(new Error(`git cat-file stopped: ${reason}`));
    };
    child.stdout.on('data', (chunk: Buffer) => this.receive(chunk));
    child.stderr.on('data', (chunk: Buffer) => (complaint += chunk.toString()));
    // A failed write means that git has exited, which `close` reports with git's own words.
    child.stdin.on('error', () => undefined);
    child.on('error', (error) => fail(error.message)).on('close', () => fail(complaint.trim()));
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
      else request.reject(new Error(`This clone lacks the git object ${request.objectId}.`));
      this.waiting.shift();
      buffer = buffer.subarray(this.needed);
      this.needed = 1;
    }
    [this.chunks, this.received] = [[buffer], buffer.length];
    if (this.waiting.length === 0) this.holdProgramOpen(false);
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
