import { perInline } from '../../../document/inline';
import type { Passage, Piece } from '../../../document/model';
import { piecesIn } from '../../../language/words';

export type Depth = 'deep' | 'roadmap';

const DEEP = String.raw`deep(?:ly)?|(?:execution|full|implementation)[ -](?:depth|detail|designs?|level|ready)|in[ -]depth|(?:designed|specified|planned) (?:in (?:full|detail)|fully)|fully (?:designed|specified)`;
const ROADMAP = String.raw`road ?map|outline[ -](?:only|depth|level)|in outline(?: only)?|seams? (?:only|and phases)|shallow|directional|sketch(?:ed)? only|only (?:sketch|outlin)ed`;
const ANY_DEPTH = new RegExp(
  String.raw`\b(?:(${DEEP})|${ROADMAP})\b(?![ -](?:link|cop(?:y|ies)|clone|merge|sleep|equal|learning|nested))`,
  'i',
);
const STATED = new RegExp(
  [
    String.raw`(?:^|[([]|[.,;:?—–·|] )(?:(?:also|again|likewise) )?(?:${DEEP}|${ROADMAP})(?:[ -](?:depth|level|only))?(?: too| as well)?(?=$|[)\].,;:]| [—–·|(-])`,
    String.raw`\b(?:${DEEP}|${ROADMAP})[ -](?:depth|level|only|work ?stream|track|item|dive)\b`,
    String.raw`\b(?:is|are|goes|go|stays?|remains?|kept|planned|treated|taken|specified|designed) (?:\w+ ){0,2}(?:${DEEP}|${ROADMAP})\b.{0,9}`,
    String.raw`\b(?:execution|full)[ -]depth\b`,
  ].join('|'),
  'i',
);

const NOT_DEEP = new RegExp(String.raw`\bnot (?:\w+ ){0,2}(?:${DEEP})\b`, 'gi');

/** The first depth that some words name, for a heading or a cell, where the word cannot mean much else. */
export function depthNamed(text: string): Depth | undefined {
  const match = ANY_DEPTH.exec(text.replace(NOT_DEEP, 'roadmap'));
  return match ? (match[1] ? 'deep' : 'roadmap') : undefined;
}

/** Beside the label "Depth", plainer words will do. */
export function depthAnswered(text: string): Depth | undefined {
  if (/\b(?:full|execution|detailed|core)\b/i.test(text)) return depthNamed(text) ?? 'deep';
  return depthNamed(text.replace(/\b(?:outline|seams?|phased|light|sketch|later|high[ -]level)\b/i, 'roadmap'));
}

const depthStated = perInline(({ prose }) =>
  depthNamed(STATED.exec(prose.replace(NOT_DEEP, 'roadmap depth'))?.[0] ?? ''),
);

/** The depth that a heading or a sentence gives to the workstream that it belongs to. */
export const depthIn = ({ type, inline }: Passage): Depth | undefined =>
  depthStated(inline) ?? (type === 'heading' ? depthNamed(inline.text) : undefined);

/** The parts of a statement that name one depth each: "deep on A and B, roadmap for C" has two. */
export function depthsAssigned({ text, from, to }: Piece): (Omit<Piece, 'text'> & { depth: Depth })[] {
  const [first, second] = piecesIn(text.slice(0, 600), new RegExp(ANY_DEPTH, 'gi'));
  const [depth, other] = [first, second].map((each) => depthNamed(each?.text ?? ''));
  if (!first || !second || !depth || !other || other === depth) return depth ? [{ depth, from, to }] : [];
  const namesFollow = /^(?:[ -]depth)?(?::| on | for | in )/.test(text.slice(first.to));
  const between = text.slice(first.to, second.from);
  const comma = namesFollow ? between.lastIndexOf(',') : 0;
  const middle = from + (comma < 0 ? second.from : first.to + comma);
  return [
    { depth, from, to: middle },
    { depth: other, from: middle, to },
  ];
}
