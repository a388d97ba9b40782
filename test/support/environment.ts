import { devNull } from 'node:os';

/** All that the product gets of the host. Its probe for a sandbox must never reach the developer's own Docker engine. */
export const BARE_ENV = { PATH: process.env.PATH, DOCKER_HOST: `unix://${devNull}` };
