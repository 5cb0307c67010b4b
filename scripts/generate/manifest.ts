import fs from 'node:fs';
import { inputSchema, TOOLS } from '../../extension/node/agent-tools/definitions';

type Json = Record<string, unknown>;

const readJson = (file: string): Json => JSON.parse(fs.readFileSync(file, 'utf8')) as Json;
const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function merge(into: unknown, from: unknown): unknown {
  if (Array.isArray(into) && Array.isArray(from)) return [...into, ...from];
  if (!isObject(into) || !isObject(from)) return from;
  return { ...into, ...Object.fromEntries(Object.entries(from).map(([key, value]) => [key, merge(into[key], value)])) };
}

const languageModelTools = Object.entries(TOOLS).map(([name, tool]) => ({
  name: `planwarden_${name}`,
  displayName: tool.title,
  toolReferenceName: tool.reference,
  userDescription: tool.title,
  modelDescription: tool.description,
  canBeReferencedInPrompt: true,
  icon: '$(checklist)',
  inputSchema: inputSchema(tool),
}));

/** package.json with each feature's contributes.json merged in. Settings go under `configuration.properties`. */
export function manifest(): Json {
  const parts = fs
    .readdirSync('extension/vscode')
    .sort()
    .map((feature) => `extension/vscode/${feature}/contributes.json`)
    .filter((file) => fs.existsSync(file))
    .map(readJson);
  return {
    ...readJson('package.json'),
    contributes: parts.reduce(merge, { configuration: { title: 'Planwarden' }, languageModelTools }),
  };
}
