import type { Job } from '../job.js';

export function run(job: Job): Promise<boolean> {
  throw new Error(`${job.mode} is not built.`);
}
