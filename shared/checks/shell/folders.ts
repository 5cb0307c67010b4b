import { joinPath } from '../../base/paths';
import { isOpenEnded, operandsOf, type Command, type Subshell } from './shell';

/** Folders count from the one in which the first command starts. Undefined is one that cannot be known. */
type Folder = string | undefined;

interface Place {
  readonly current: Folder;
  readonly previous: Folder;
  readonly pushed: readonly Folder[];
}

const START: Place = { current: '', previous: undefined, pushed: [] };

/** The folder in which each of a run of commands starts, after `cd`, `pushd` and `popd`. */
export function foldersOf(commands: readonly Command[]): Map<Command, Folder> {
  const places = new Map<Subshell | undefined, Place>();
  const placeOf = (shell: Subshell | undefined): Place => places.get(shell) ?? (shell ? placeOf(shell.parent) : START);
  const folders = new Map<Command, Folder>();
  for (const command of commands) {
    const place = placeOf(command.subshell);
    folders.set(command, place.current);
    places.set(command.subshell, after(command, place));
  }
  return folders;
}

function after(command: Command, place: Place): Place {
  const { current, previous, pushed } = place;
  const isBack = command.args[0]?.text === '-';
  const target = (): Folder =>
    command.fallback ? undefined : isBack ? previous : movedTo(current, operandsOf(command)[0]?.text);
  switch (command.program.toLowerCase()) {
    case 'cd':
    case 'set-location':
      return { current: target(), previous: current, pushed };
    case 'pushd':
    case 'push-location':
      return { current: target(), previous: current, pushed: [...pushed, current] };
    case 'popd':
    case 'pop-location':
      return { current: pushed.at(-1), previous: current, pushed: pushed.slice(0, -1) };
    default:
      return place;
  }
}

export function movedTo(folder: Folder, target: string | undefined): Folder {
  if (folder === undefined || target === undefined || isOpenEnded(target)) return undefined;
  return /^(?:[/\\~+]|\w:)/.test(target) ? undefined : joinPath(folder, target.replaceAll('\\', '/'));
}
