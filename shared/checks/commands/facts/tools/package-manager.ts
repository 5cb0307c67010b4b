import { readPackage } from '../manifests';
import type { Word } from '../../../shell/shell';
import type { Tool } from './tool';

/** What npm, pnpm, Yarn and Bun have in common. */
export const packageManager: Omit<Tool, 'program' | 'requests'> = {
  noun: 'script',
  definerName: 'package.json',
  fileNames: ['package.json'],
  searchesUpward: true,
  read(workspace, folder) {
    const manifest = readPackage(workspace, folder);
    if (!manifest) return undefined;
    const { path, scripts } = manifest;
    return { path, names: [...scripts.keys()], complete: true, manifest, has: (name) => scripts.has(name) };
  },
  runsAnyway({ name: { text: name }, mayBeProgram }, { hasFile }) {
    if (mayBeProgram && (/[./]/.test(name) || hasFile(`node_modules/.bin/${name}`))) return true;
    return name === 'env' || (name === 'start' && hasFile('server.js'));
  },
};

const BUILT_INS = `add audit bin cache config create dedupe dlx exec help i info init install link list login logout ls
  outdated pack patch patch-commit publish rebuild remove rm un uninstall unlink up update upgrade version view whoami why`;

/** Tells scripts from a package manager's commands, given those that it alone has. */
export function noneOf(own: string): (name: string) => boolean {
  const builtIns = new Set(`${BUILT_INS} ${own}`.split(/\s+/));
  return (name) => !builtIns.has(name);
}

/** The script in `run x`, or in a bare `x` that is no command. */
export function scriptIn(
  [first, second]: readonly Word[],
  isScript: (name: string) => boolean,
): { name: Word; shorthand: boolean } | undefined {
  if (/^run(?:-script)?$/.test(first?.text ?? '')) return second && { name: second, shorthand: false };
  return first && isScript(first.text) ? { name: first, shorthand: true } : undefined;
}
