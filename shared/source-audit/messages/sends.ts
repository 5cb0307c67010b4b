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

/** A message may have several type-like keys. The first that is a constant wins; paths come best first. */
function bestPerAnchor(sends: readonly (Send & { path?: string })[]): Send[] {
  const winners = new Map<unknown, string | undefined>();
  for (const { anchor, type, path } of sends) if (type !== undefined && !winners.has(anchor)) winners.set(anchor, path);
  const typedWrappers = new Set(sends.flatMap(({ type, via }) => (type === undefined ? [] : via.slice(0, 1))));
  const typed = sends.filter(({ anchor, type, path }) => type !== undefined && winners.get(anchor) === path);
  const untyped = sends.filter(
    ({ via }) => !via.some((node) => typedWrappers.has(node as Send['anchor'])) && via.length > 0,
  );
  return [
    ...uniqueBy(typed, ({ anchor, type }) => `${type} ${anchor.pos} ${anchor.getSourceFile().fileName}`),
    ...uniqueBy(
      untyped.filter(({ type }) => type === undefined),
      ({ anchor }) => anchor,
    ),
  ];
}
