import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { listed } from '../../../shared/base/quote';
import { CONFIG_VERSION } from '../../../shared/engine/config';
import { CONFIG_FILE } from '../../../shared/core/default-config';
import { isInside, relativePath } from '../../node/disk/paths';
import { readTextIfPresent } from '../../node/disk/text-file';
import { assertStaysIn, writeTextFile } from '../../node/disk/write-file';
import { type Command, CommandError, ROOT_OPTION } from '../command';
import { AGENTS, type AgentSetUp } from '../init/agents';
import { INSTALLED_SCRIPT, type Launch, withMcpServer } from '../init/entries';
import { parseObject } from '../init/json-file';
import { Failures } from '../targets';
import { print } from '../terminal';

const INSTALLED = 'node_modules/planwarden';

export const command: Command = {
  operands: '',
  description: `Create ${CONFIG_FILE} and, on request, the entries for agents\nExisting files keep everything that they hold. Running it again changes nothing.`,
  options: {
    root: ROOT_OPTION,
    hook: { description: 'Add the hook that checks a plan before you are asked to approve it' },
    review: { description: 'As --hook, and a plan that passes waits for you in the plan editor' },
    agent: {
      value: 'NAMES',
      description: 'Whose hooks: claude (default), codex, gemini, copilot, with commas between',
    },
    'stop-hook': { description: 'Add the hook that shows an agent its deviations from the plan before it finishes' },
    mcp: { description: 'Add the MCP server to .mcp.json' },
  },

  run(args) {
    // In a home folder that is kept in git, the entries would apply to every project.
    const root = args.text('root') === undefined && args.root() === os.homedir() ? process.cwd() : args.root();
    const launch = findLaunch(root);
    const changes = new Map([
      [CONFIG_FILE, (text: string) => (text.trim() && parseObject(text, 'Planwarden') ? text : newConfig(root))],
    ]);
    const [review, stop] = [args.flag('review'), args.flag('stop-hook')];
    const plans = args.flag('hook') || review || (args.text('agent') !== undefined && !stop);
    const agents = plans || stop ? agentsNamed(args.text('agent') ?? 'claude') : [];
    for (const { file, change } of agents) changes.set(file, (text) => change(text, launch, { plans, review, stop }));
    if (args.flag('mcp')) changes.set('.mcp.json', (text) => withMcpServer(text, launch));

    const failures = new Failures();
    for (const [name, change] of changes) {
      try {
        const file = path.join(root, name);
        const before = readTextIfPresent(file);
        const text = change(before?.text ?? '');
        if (text !== before?.text) {
          assertStaysIn(root, file);
          writeTextFile(file, text, before?.encoding);
        }
        const next = text !== before?.text && agents.find((agent) => agent.file === name)?.next;
        print(
          `${name}: ${!before ? 'created' : text === before.text ? 'already set up' : 'updated'}${next ? `. ${next}` : ''}`,
        );
      } catch (error) {
        failures.add(`${name} was left alone`, error);
      }
    }
    return failures.count > 0 ? 2 : 0;
  },
};

function agentsNamed(names: string): AgentSetUp[] {
  return names.split(',').map((name) => {
    const [, agent] = Object.entries(AGENTS).find(([known]) => known === name.trim().toLowerCase()) ?? [];
    if (!agent) throw new CommandError(`--agent must be ${listed(Object.keys(AGENTS), 'or')}, not "${name}"`);
    return agent;
  });
}

function newConfig(root: string): string {
  const schema = `${INSTALLED}/media/planwarden.schema.json`;
  const $schema = fs.existsSync(path.join(root, schema)) ? `./${schema}` : undefined;
  return `${JSON.stringify({ $schema, version: CONFIG_VERSION, exclude: [], kinds: {}, rules: {} }, undefined, 2)}\n`;
}

/** These files are shared with a team, so a way that works on their machines too comes first. */
function findLaunch(root: string): Launch {
  if (fs.existsSync(path.join(root, INSTALLED_SCRIPT))) return { script: INSTALLED_SCRIPT, isInProject: true };
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => !folder.includes('node_modules'));
  if (folders.some((folder) => fs.existsSync(path.join(folder, 'planwarden'))))
    return { script: undefined, isInProject: false };
  const script = fs.realpathSync(process.argv[1] ?? '');
  const isInProject = isInside(root, script);
  return { script: isInProject ? relativePath(root, script) : script.replaceAll(path.sep, '/'), isInProject };
}
