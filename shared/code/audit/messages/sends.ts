import { unique, uniqueBy } from '../collections';
import type { Send } from '../model/parts';
import { originsOf, startAt } from '../program/flow';
import type { Program } from '../program/program';
import type ts from '../syntax/compiler';
import { argumentsOf } from '../syntax/nodes';
import type { RawSend } from './transports';

/** A send with the keys under which its type was found. */
type Candidate = Send & { readonly path: string };

export const USUAL_TYPE_PATHS = ['type', 'command', 'messageType', 'cmd'];
/** What is left of `${…}` in a script that a template string carries. */
const SUBSTITUTION = /_ {3}/;

/**
 * The typed sends behind one library call, each placed at the caller that names the type.
 * `learnedPaths` are the keys that the receiving side tests, joined by dots.
 */
export function sendsOf(program: Program, raw: RawSend, learnedPaths: readonly string[]): Send[] {
  const { call, typeIn, transport, from, to } = raw;
  const untyped: Candidate = {
    transport,
    from,
    to,
    anchor: call,
    via: [call],
    type: undefined,
    typeOrigin: call,
    path: '',
  };
  const [message] = argumentsOf(call);
  if (!message) return [];
  const paths = typeIn === 'argument' ? [''] : unique([...learnedPaths, ...USUAL_TYPE_PATHS, '']);
  const sends: Candidate[] = [];
  for (const path of paths) {
    sends.push(...sendsUnder(program, untyped, message, path));
    // The usual case: the call itself names the type.
    if (sends.length > 0 && sends.every(({ type, anchor }) => type !== undefined && anchor === call))
      return sends.length > 1 ? bestPerAnchor(sends) : sends;
  }
  return sends.length > 0 ? bestPerAnchor(sends) : [untyped];
}

function sendsUnder(program: Program, raw: Candidate, message: ts.Node, path: string): Candidate[] {
  return originsOf(program, startAt(message, path ? path.split('.') : []), () => true).flatMap((origin) => {
    const [anchor = raw.anchor] = origin.climbed;
    // A class that serves several sides is given each side's transport, but no caller uses another side's.
    if (anchor !== raw.anchor && ![raw.from, 'shared', program.sideOf(raw.anchor)].includes(program.sideOf(anchor)))
      return [];
    const types = program
      .constantsOf(origin.node, origin.path)
      .filter((type) => type !== '' && !SUBSTITUTION.test(type));
    const send = { ...raw, anchor, via: [...origin.climbed, raw.anchor], typeOrigin: origin.node };
    return types.length > 0 ? types.map((type) => ({ ...send, type, path })) : [send];
  });
}

/** A message may have several type-like keys. The first that holds a constant wins, and paths come best first. */
function bestPerAnchor(sends: readonly Candidate[]): Send[] {
  const winners = new Map<ts.Node, string | undefined>();
  const isBeaten = ({ via, path }: Candidate): boolean =>
    via.some((node) => winners.has(node) && winners.get(node) !== path);
  for (const send of sends) if (send.type !== undefined && !isBeaten(send)) winners.set(send.anchor, send.path);
  return uniqueBy(
    sends.filter((send) => !isBeaten(send)),
    ({ anchor, type }) => `${type} ${anchor.pos} ${anchor.end} ${anchor.getSourceFile().fileName}`,
  );
}
