import { perInline } from '../../../document/inline';
import type { Passage, Piece } from '../../../document/model';
import type { Depth } from './types';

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

/** The depths that a clause gives, each with the words that it applies to: "deep on A and B, roadmap for C" has two. */
export function depthsAssigned({ text, from, to }: Piece): { depth: Depth; from: number; to: number }[] {
  const first = ANY_DEPTH.exec(text);
  if (!first) return [];
  const depth = first[1] ? 'deep' : 'roadmap';
  const firstEnd = first.index + first[0].length;
  const rest = text.slice(firstEnd, firstEnd + 400);
  const second = ANY_DEPTH.exec(rest);
  const other = second && depthNamed(second[0]);
  if (!second || !other || other === depth) return [{ depth, from, to }];
  const joints = [...rest.slice(0, second.index).matchAll(/,| (?:and|while|but|with) /g)];
  const namesFollow = /^(?:[ -]depth)?(?::| on | for | in )/.test(rest);
  const commas = joints.filter(([joint]) => joint === ',');
  const joint = namesFollow ? (commas.at(-1) ?? joints.at(-1)) : joints[0];
  const middle = from + firstEnd + (joint?.index ?? second.index);
  return [
    { depth, from, to: middle },
    { depth: other, from: middle, to },
  ];
}

/** Beside the label "Depth", plainer words will do. */
export function depthAnswered(text: string): Depth | undefined {
  if (/\b(?:full|execution|detailed|core)\b/i.test(text)) return depthNamed(text) ?? 'deep';
  return (
    depthNamed(text) ??
    (/\b(?:outline|seams?|phased|light|sketch|later|high[ -]level)\b/i.test(text) ? 'roadmap' : undefined)
  );
}

const depthStated = perInline(({ prose }) =>
  depthNamed(STATED.exec(prose.replace(NOT_DEEP, 'roadmap depth'))?.[0] ?? ''),
);

const BADGE = new RegExp(String.raw`^\W{0,3}(?:depth: ?)?(?:${DEEP}|${ROADMAP})(?:[ -]depth)?\W{0,3}$`, 'i');
/** A depth set in code, as a badge. */
const depthBadge = perInline(({ code }) => depthNamed(code.find(({ text }) => BADGE.test(text))?.text ?? ''));

const depthInHeading = perInline(
  (inline) =>
    depthStated(inline) ??
    depthNamed(inline.prose) ??
    depthBadge(inline) ??
    depthAnswered(/\((\w+)\)$/.exec(inline.prose)?.[1] ?? ''),
);

/** From a line such as `depth: deep` in a block of YAML. */
export function depthInCode(code: string): Depth | undefined {
  return depthAnswered(/^[ \t"-]{0,12}depth"? ?[:=](.{1,40})/im.exec(code)?.[1] ?? '');
}

/** The depth that a workstream's heading or sentences give it. */
export function ownDepth(passages: readonly Passage[]): Depth | undefined {
  return passages
    .map(({ type, inline }) =>
      type === 'heading' ? depthInHeading(inline) : (depthStated(inline) ?? depthBadge(inline)),
    )
    .find(Boolean);
}
