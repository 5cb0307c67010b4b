import type ts from 'typescript';
import { unique, uniqueBy } from '../collections';
import type { Send } from '../model/parts';
import { originsOf, startAt } from '../program/flow';
import type { Program } from '../program/program';
import { argumentsOf, chainOf, lastName } from '../syntax/nodes';
import type { RawSend } from './transports';

const USUAL_TYPE_PATHS = ['type', 'command', 'messageType', 'cmd'];

/**
 * The typed sends behind one library call, each placed at the caller that names the type.
 * `learnedPaths` are the keys that the receiving side tests, joined by dots.
 */
export function sendsOf(program: Program, raw: RawSend, learnedPaths: readonly string[]): Send[] {
  const { call, typeIn, ...route } = raw;
  const untyped: Send = { ...route, anchor: call, via: [call], type: undefined, typeOrigin: call };
  const [message] = argumentsOf(call);
  if (typeIn === 'method') {
    const { root, keys } = chainOf(call.expression);
    return [{ ...untyped, type: [lastName(root).replace(/Client$/, ''), ...keys].join('.') }];
  }
  if (!message) return [];
  const paths = typeIn === 'argument' ? [''] : unique([...learnedPaths, ...USUAL_TYPE_PATHS, '']);
  const sends = paths.flatMap((path) =>
    originsOf(program, startAt(message, path ? path.split('.') : []), () => true).flatMap((origin): Send[] => {
      const [anchor = call] = origin.climbed;
      // A class that serves several sides is given each side's transport, but no caller uses another side's.
      if (![route.from, 'shared', program.sideOf(call)].includes(program.sideOf(anchor))) return [];
      const types = program.constantsOf(origin.node, origin.path);
      const send = { ...route, anchor, via: [...origin.climbed, call], typeOrigin: origin.node };
      return types.length > 0 ? types.map((type) => ({ ...send, type, path })) : [{ ...send, type: undefined }];
    }),
  );
  return sends.length > 0 ? bestPerAnchor(sends) : [untyped];
}

/** A message may have several type-like keys. The first that holds a constant wins, and paths come best first. */
function bestPerAnchor(sends: readonly (Send & { path?: string })[]): Send[] {
  const winners = new Map<ts.Node, string | undefined>();
  const isBeaten = ({ via, path }: (typeof sends)[number]): boolean =>
    via.some((node) => winners.has(node) && winners.get(node) !== path);
  for (const send of sends) if (send.type !== undefined && !isBeaten(send)) winners.set(send.anchor, send.path);
  return uniqueBy(
    sends.filter((send) => !isBeaten(send)),
    ({ anchor, type }) => `${type} ${anchor.pos} ${anchor.end} ${anchor.getSourceFile().fileName}`,
  );
}
