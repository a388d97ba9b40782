import { devNull } from 'node:os';
import { fileURLToPath } from 'node:url';

export const PROJECT_ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** All that the product gets from the host. Its sandbox probe must never reach the developer's own Docker engine. */
export const BARE_ENV = { PATH: process.env.PATH, DOCKER_HOST: `unix://${devNull}` };
