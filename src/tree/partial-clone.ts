// A sparse or blobless checkout does not have most files, and git would fetch each one in a separate request.
import { setImmediate } from 'node:timers/promises';
import type { GitRunner } from './git-process.js';
import { foldersAbove, isWithin, nameOf, parentOf } from './tree.js';

/** The request that git itself makes for one missing object. */
const FETCH = [
  ...['-c', 'fetch.negotiationAlgorithm=noop', 'fetch', '--quiet', '--no-tags', '--no-write-fetch-head'],
  ...['--no-recurse-submodules', '--no-auto-gc', '--filter=blob:none', '--stdin'],
];
/**
 * Every review reads a few files outside the skills, such as config and manifests. The first ones are fetched singly.
 */
const SINGLE_REQUESTS = 3;
/** After this many requests for such files, one more brings all that is left. */
const MAX_REQUESTS = 6;

export interface StoredFile {
  readonly path: string;
  readonly objectId: string;
}

/** Null for a clone that has all of its objects. */
export async function findPartialClone(repository: GitRunner): Promise<PartialClone | null> {
  const settings = (await repository.git(['config', '--list', '-z'])).split('\0');
  const valuesOf = (pattern: RegExp): string[] => settings.flatMap((setting) => pattern.exec(setting)?.[1] ?? []);
  const [remote] = [
    ...valuesOf(/^remote\.(.+)\.promisor(?:\n(?:true|yes|on|1))?$/i),
    ...valuesOf(/^extensions\.partialclone\n(.+)$/),
  ];
  if (remote === undefined) return null;
  const isTreeless = valuesOf(/^remote\..+\.partialclonefilter\n(.+)$/).some((filter) => !filter.startsWith('blob:'));
  return new PartialClone(repository, remote, isTreeless);
}

/** Fetches a missing file when it is first read, together with those that are likely to be read next. */
export class PartialClone {
  /** The paths of each missing object, in all the trees that are open. */
  private readonly missing = new Map<string, Set<string>>();
  private readonly inSkills = new Set<string>();
  /** The paths outside the skills that each earlier request asked for. */
  private readonly earlier: string[][] = [];
  private readonly asked = new Set<string>();
  private readonly fetched = new Set<string>();
  /** Once a request has failed, so do all later ones. Otherwise each file would wait for a refusal of its own. */
  private requests: Promise<void> = Promise.resolve();

  constructor(
    private readonly repository: GitRunner,
    private readonly remote: string,
    private readonly isTreeless: boolean,
  ) {}

  /** Records which files of a commit are missing, without fetching them. A null commit means the index. */
  async expect(commit: string | null, files: readonly StoredFile[]): Promise<void> {
    const missing = await this.missingFrom(
      [commit === null ? '--indexed-objects' : '--no-walk'],
      commit === null ? [] : [commit],
    );
    const isInSkill = skillMatcher(files);
    for (const { path, objectId } of files) {
      if (!missing.has(objectId) || this.fetched.has(objectId)) continue;
      this.missing.set(objectId, (this.missing.get(objectId) ?? new Set<string>()).add(path));
      if (isInSkill(path)) this.inSkills.add(objectId);
    }
  }

  /** Fetches one expected file if it is missing. */
  async fetchFile(objectId: string): Promise<void> {
    if (!this.missing.has(objectId)) return;
    this.asked.add(objectId);
    // Wait, so that all reads that start together share one request.
    await setImmediate();
    await this.request(() => this.widen());
  }

  /** Fetches exactly these expected files, if they are missing. */
  async fetchFiles(objectIds: readonly string[]): Promise<void> {
    const missing = (): string[] => objectIds.filter((objectId) => this.missing.has(objectId));
    if (missing().length > 0) await this.request(missing);
  }

  /** In a treeless clone, the folders of the commits are missing too. */
  async fetchTrees(commits: readonly string[], { withHistory }: { readonly withHistory: boolean }): Promise<void> {
    if (!this.isTreeless) return;
    const missing = await this.missingFrom(['--filter=blob:none', ...(withHistory ? [] : ['--no-walk'])], commits);
    if (missing.size > 0) await this.request(() => [...missing]);
  }

  /**
   * The requested files and their other versions. A request for one file of a skill fetches the files of all skills.
   */
  private widen(): string[] {
    const asked = [...this.asked].filter((objectId) => this.missing.has(objectId));
    this.asked.clear();
    if (asked.length === 0) return [];
    const wantsSkills = asked.some((objectId) => this.inSkills.has(objectId));
    const others = new Set(asked.flatMap((id) => (this.inSkills.has(id) ? [] : [...(this.missing.get(id) ?? [])])));
    const folders = others.size === 0 ? [] : this.foldersAround([...others]);
    const isWanted = (path: string): boolean => others.has(path) || folders.some((folder) => isWithin(folder, path));
    return [...this.missing].flatMap(([objectId, paths]) =>
      (wantsSkills && this.inSkills.has(objectId)) || [...paths].some(isWanted) ? [objectId] : [],
    );
  }

  /** The folders that were read from before. More reads will probably follow there, as for the suites in `evals/`. */
  private foldersAround(paths: string[]): string[] {
    const visited = new Set(this.earlier.flat().flatMap(foldersAbove));
    visited.delete('');
    const count = this.earlier.push(paths);
    if (count <= SINGLE_REQUESTS) return [];
    if (count > MAX_REQUESTS) return [''];
    return [...new Set(paths.flatMap((path) => foldersAbove(path).find((folder) => visited.has(folder)) ?? []))];
  }

  /** `choose` is called when the earlier requests are done, since they may bring what it wants. */
  private request(choose: () => readonly string[]): Promise<void> {
    return (this.requests = this.requests.then(async () => {
      const objectIds = choose();
      if (objectIds.length === 0) return;
      await this.repository.git([...FETCH, '--', this.remote], { input: `${objectIds.join('\n')}\n` });
      for (const objectId of objectIds) {
        this.missing.delete(objectId);
        this.fetched.add(objectId);
      }
    }));
  }

  private async missingFrom(options: readonly string[], commits: readonly string[]): Promise<Set<string>> {
    const args = ['rev-list', '--objects', '--missing=print', '--quiet', ...options, '--stdin'];
    const listed = await this.repository.git(args, { input: commits.map((commit) => `${commit}\n`).join('') });
    return new Set(listed.match(/(?<=^\?)\w+/gm));
  }
}

/** Returns a test for whether a path is inside a folder with a `SKILL.md`. It is only a guess, unlike discovery. */
export function skillMatcher(files: Iterable<{ readonly path: string }>): (path: string) => boolean {
  const skills = new Set<string>();
  for (const { path } of files) if (isEntryFile(path)) skills.add(parentOf(path));
  return (path) => foldersAbove(path).some((folder) => skills.has(folder));
}

export function isEntryFile(path: string): boolean {
  return nameOf(path).toLowerCase() === 'skill.md';
}
