import { joinPath } from '../../../../base/paths';
import type { Word } from '../../../shell/shell';
import type { Request } from './tool';

/** The first four take a value. `value` and `plain` flags have no bearing on where a name is looked up. */
type Role = 'folder' | 'file' | 'package' | 'value' | 'all' | 'top' | 'optional' | 'plain';
const TAKES_VALUE: readonly (Role | undefined)[] = ['folder', 'file', 'package', 'value'];

export type Flags = ReadonlyMap<string, Role>;

/** From each role's flags, with spaces between them. */
export function flags(byRole: Partial<Record<Role, string>>): Flags {
  return new Map(
    Object.entries(byRole).flatMap(([role, names]) => names.split(/\s+/).map((name) => [name, role as Role] as const)),
  );
}

interface Flag {
  readonly name: string;
  readonly role: Role | undefined;
  readonly value: string;
  readonly from: number;
}

export interface Arguments {
  readonly operands: Word[];
  /** With `leading`, the flags after the name belong to the script. */
  request(name: Word, reach: 'leading' | 'anywhere'): Request;
}

export function readArguments(known: Flags, args: readonly Word[]): Arguments {
  const operands: Word[] = [];
  const given: Flag[] = [];
  const rest = [...args];
  for (let word = rest.shift(); word && word.text !== '--'; word = rest.shift()) {
    if (!word.text.startsWith('-')) operands.push(withoutColon(word));
    for (const [name, attached] of word.text.startsWith('-') ? flagsIn(known, word.text) : []) {
      const role = known.get(name);
      const value = attached ?? (TAKES_VALUE.includes(role) ? rest.shift()?.text : undefined) ?? '';
      given.push({ name, role, value, from: word.from });
    }
  }
  return { operands, request: (name, reach) => requestOf(name, given, reach) };
}

/** `--dir=a` is one flag with its value, and `-sCa` is two. */
function flagsIn(known: Flags, text: string): [name: string, value: string | undefined][] {
  const [name = '', value] = text.split(/=(.*)/s);
  const letter = text.slice(0, 2);
  if (known.has(name) || !known.has(letter)) return [[name, value]];
  if (TAKES_VALUE.includes(known.get(letter)) || /^\d+$/.test(text.slice(2))) return [[letter, text.slice(2)]];
  return [[letter, undefined], ...flagsIn(known, `-${text.slice(2, 12)}`)];
}

/** In "npm run build: exits 0" the colon starts the result. */
const withoutColon = (word: Word): Word =>
  /\w:$/.test(word.text) ? { ...word, text: word.text.slice(0, -1), to: word.to - 1 } : word;

function requestOf(name: Word, given: readonly Flag[], reach: 'leading' | 'anywhere'): Request {
  const leading = given.filter(({ from }) => from < name.from);
  const having = (wanted: Role): Flag[] =>
    (reach === 'leading' ? leading : given).filter(({ role }) => role === wanted);
  const folders = having('folder').map(({ value }) => value);
  const [file, secondFile] = having('file');
  return {
    name,
    mayBeProgram: false,
    folder: folders.length > 1 ? joinPath(...folders) : folders[0],
    file: file?.value,
    packages:
      having('all').length > 0 && having('package').length === 0 ? ['*'] : having('package').map(({ value }) => value),
    atTop: having('top').length > 0,
    optional: given.some(({ role }) => role === 'optional'),
    unknownFlag: (leading.find(({ role }) => !role) ?? secondFile)?.name,
  };
}
