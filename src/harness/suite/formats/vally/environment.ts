// What Vally puts in the working folder before the agent starts. A file's environment is merged into each stimulus.
import { posix } from 'node:path';
import { memoize, once } from '../../../../common/collections.js';
import { code } from '../../../../common/text.js';
import { childOf, foldersAbove, parentOf, resolvePath } from '../../../../tree/tree.js';
import { VARIABLE_NAME } from '../../../sandbox/mounts.js';
import { asText, FieldError, type Fields, type FieldValue } from '../../fields.js';
import type { ParsedCase, ParsedFile, SuiteSource } from '../../suite.js';
import { parseMapping, readOther } from '../graders/cases.js';
import { entriesOf, mappingOf, mappingsIn, requiredText } from '../graders/graders.js';
import { workspacePath } from '../graders/patterns.js';

const PROJECT_FILE = '.vally.yaml';
const REMOTE_ADDRESS = /\b(?:https?|ssh|git):\/\/(?!localhost\b|127\.)|\bgit@[\w.-]+:/;
const FETCHES = /\bgit +(?:clone|fetch|pull|submodule)\b|\b(?:curl|wget)\s/;
const INSTALLS =
  /\b(?:(?:npm|pnpm|yarn|pip3?|apt|apt-get|brew) +(?:install|ci|add)|dotnet +(?:restore|tool +install))\b/;

export type Environment = Pick<ParsedCase, 'files' | 'checkers' | 'setup' | 'unavailable' | 'onlineCommand'>;

/** What one level, the file or a stimulus, adds. */
interface Layer {
  readonly files: readonly (ParsedFile & { readonly source: string })[];
  readonly commands: readonly string[];
  readonly variables: readonly [string, string][];
  readonly unavailable: string | null;
}

/** Returns a function that reads the environment of a stimulus in this file. */
export function environmentReader(
  source: SuiteSource,
  file: string,
  root: Fields,
): (stimulus: Fields) => Promise<Environment> {
  const named = once(() => namedEnvironments(source, file));
  const namedLayer = memoize(async (name: string) => {
    const found = (await named()).get(name);
    if (found) return layerOf(mappingOf(found), file);
    throw new FieldError('environment', `is ${code(name)}, which ${code(PROJECT_FILE)} does not define`);
  });
  const levelOf = async (holder: Fields): Promise<Layer & Pick<Required<ParsedCase>, 'checkers'>> => {
    const found = holder.first('agent_environment', 'environment');
    const layer = typeof found?.value === 'string' ? await namedLayer(found.value) : layerOf(mappingOf(found), file);
    return { ...layer, checkers: filesIn(mappingOf(holder.first('grading_environment')), file) };
  };
  const sharedLevel = once(() => levelOf(root));

  return async (stimulus) => {
    const shared = await sharedLevel();
    const own = await levelOf(stimulus);
    const commands = [...shared.commands, ...own.commands];
    const variables = [...shared.variables, ...own.variables];
    const setup = { commands, env: Object.fromEntries(variables), programs: [] };
    const unavailable = shared.unavailable ?? own.unavailable ?? obstacleIn(stimulus);
    const onlineCommand = onlineCommandIn(commands);
    return {
      files: [...own.files, ...shared.files],
      checkers: [...own.checkers, ...shared.checkers],
      ...(commands.length + variables.length > 0 && { setup }),
      ...(unavailable !== null && { unavailable }),
      ...(onlineCommand !== undefined && { onlineCommand }),
    };
  };
}

async function namedEnvironments(source: SuiteSource, file: string): Promise<Map<string, FieldValue>> {
  const path = foldersAbove(file)
    .map((folder) => childOf(folder, PROJECT_FILE))
    .find((candidate) => resolvePath(source.tree, candidate).kind === 'file');
  const project = path === undefined ? null : await readOther(source, path, parseMapping);
  return new Map(entriesOf(project?.first('environments') ?? null));
}

function layerOf(environment: Fields, suiteFile: string): Layer {
  return {
    files: filesIn(environment, suiteFile),
    commands: environment.texts('commands'),
    variables: variablesOf(environment),
    unavailable: lackOf(environment),
  };
}

/** The `env` of an environment or a command. */
export function variablesOf(holder: Fields): [string, string][] {
  return entriesOf(holder.first('env')).map(([name, { field, value }]) => {
    if (!VARIABLE_NAME.test(name)) throw new FieldError(field, 'is not the name of a variable');
    return [name, asText(value, field)];
  });
}

/** Vally lets a later file replace an earlier one. Here the first wins, so the order is reversed. */
function filesIn(environment: Fields, suiteFile: string): (ParsedFile & { readonly source: string })[] {
  return mappingsIn(environment, 'files')
    .map((entry) => {
      const written = requiredText(entry, 'src');
      const source = posix.isAbsolute(written) ? written : posix.join(parentOf(suiteFile), written);
      return { path: workspacePath(requiredText(entry, 'dest'), entry.child('dest')), content: null, source };
    })
    .reverse();
}

function lackOf(environment: Fields): string | null {
  const [server] = mappingOf(environment.first('mcpServers')).unread();
  if (server !== undefined) return `It needs the MCP server ${code(server)}, which a run does not have.`;
  if (environment.first('git')) return 'It works in a git checkout, which a run does not have.';
  const hasAssets = mappingsIn(environment, 'files').some((entry) => entry.text('dest_root') === 'assets');
  return hasAssets ? "It needs Vally's folder of assets, which a run does not have." : null;
}

function obstacleIn(stimulus: Fields): string | null {
  if (stimulus.first('simulation')) return "It needs Vally's simulated tools, which a run does not have.";
  return stimulus.texts('attachments').length > 0 ? 'It attaches files to the prompt, which a run cannot do.' : null;
}

function onlineCommandIn(commands: readonly string[]): string | undefined {
  const hasRemote = commands.some((command) => REMOTE_ADDRESS.test(command));
  return commands.find((command) => INSTALLS.test(command) || (hasRemote && FETCHES.test(command)));
}
