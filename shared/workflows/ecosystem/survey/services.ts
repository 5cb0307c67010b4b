import { parse as parseYaml } from 'yaml';
import { baseName, folderOf, joinPath } from '../../../base/paths';
import type { Service } from '../map/types';
import { at, entriesOf, iniValues, keysOf, textOf, textsOf } from './data';

const COMPOSE_FILE = /(?:^|\/)(?:docker-)?compose(?:[.-][\w.-]{1,40})?\.ya?ml$/;

export const declaresServices = (path: string): boolean => COMPOSE_FILE.test(path) || path.endsWith('.service');

/** Throws for a file that cannot be parsed. */
export function readServices(file: string, text: string): Service[] {
  return file.endsWith('.service') ? readUnit(file, text) : readCompose(file, text);
}

function readCompose(file: string, text: string): Service[] {
  const data: unknown = parseYaml(text, { merge: true, uniqueKeys: false, logLevel: 'error' });
  return entriesOf(at(data, 'services')).map(([name, service]) => {
    const build = at(service, 'build');
    const context = build === undefined ? undefined : (textOf(build) ?? textOf(at(build, 'context')) ?? '.');
    // A context may also be an address with credentials in it.
    const isFolder = context !== undefined && !/[:@$]|^\//.test(context);
    const dependsOn = at(service, 'depends_on');
    return {
      kind: 'compose',
      file,
      name,
      runs: textOf(at(service, 'image')),
      source: isFolder ? joinPath(folderOf(file), context) || '.' : undefined,
      needs: [...textsOf(dependsOn), ...keysOf(dependsOn)],
    };
  });
}

function readUnit(file: string, text: string): Service[] {
  if (!/^\[Service\]/m.test(text)) return [];
  const [program, script = ''] =
    iniValues(text, 'Service', 'ExecStart')
      .at(-1)
      ?.replace(/^[-@:+!]+/, '')
      .split(/\s+/) ?? [];
  const needs = ['Requires', 'Requisite', 'Wants', 'BindsTo']
    .flatMap((key) => iniValues(text, 'Unit', key))
    .flatMap((units) => units.split(/\s+/))
    .filter((unit) => unit.endsWith('.service'));
  const runs = /^\/[\w./-]+\.\w{2,3}$/.test(script) ? `${program} ${script}` : program;
  return [{ kind: 'systemd', file, name: baseName(file), runs, source: undefined, needs }];
}
