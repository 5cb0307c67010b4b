import { perInline } from '../../../document/inline';
import type { Inline, Passage, Piece } from '../../../document/model';
import { anyOf, cue } from '../../../document/points';
import { commandsIn, filesIn } from './artefacts';
import { mentionOf } from './mentions';
import type { Mention } from './types';

const LOOKED_AT = String.raw`ran|re-?ran|read|checked|measured|timed|counted|traced|reproduced|queried|inspected|opened|watched|saw|observed|tested|tried|grepped|searched|captured|compared|sampled|called|sent`;
const NOT_LOOKING = 'need|assum|believ|decid|agree|want|expect|hope|plan|suppos|guess|trust|ask|us';
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';
const observation = cue(
  anyOf(
    String.raw`(?:i|we) (?:\w+ )?(?:${LOOKED_AT})(?! no reason)`,
    String.raw`(?:i|we) (?!${NOT_LOOKING})(?:\w{2,}ed|took|put|cut|made|found|built|set up|went through)`,
    String.raw`(?:our|my) (?:\w+ ){0,2}(?:test|run|probe|measurement|query|capture) (?:hit|got|gave|saw|took|found|\w+ed)`,
    String.raw`(?:returns|came back|gives|prints|answers|times out|responds) [^.;]{0,60}\b(?:in|on|from|against) (?:the )?(?:staging|prod|production|bench|sandbox)`,
    String.raw`(?:per|in|see) RFC ?\d+|(?:docs|documentation|data ?sheet|manual) (?:says?|states?)`,
    String.raw`(?:running|calling|reading|querying|sending|opening|grepping|replaying) [^.]{1,80} (?:return|show|give|print|yield|confirm)(?:s|ed)?`,
    String.raw`(?:confirmed|verified|checked|shown|established|found|proved|proven) (?:\w+ )?(?:by (?:\w+ing|hand|an? (?:\w+ )?(?:test|run|query|trace|capture))|with|via|using|against|(?:in|on|from|at) (?:the |a )?(?:\w+ )?(?:\d+|staging|production|prod|bench|code|source|logs?|dashboard|device|console|host|unit|database|config\w*))`,
    String.raw`(?:observed|measured|reproduced|timed|seen|captured|counted|traced|inspected|tested|sampled|queried) (?:\w+ )?(?:on|in|at|with|by|from|during|over|against|across|twice|today|yesterday)`,
    String.raw`(?:logs?|dashboard|trace|capture|output|query|dump|metrics|graph|recording|run|console|scope|report from \w+) (?:\w+ ){0,4}(?:show(?:s|ed|n)?|confirm(?:s|ed)?|print(?:s|ed)|returned|lists?)`,
    String.raw`(?:was|were) (?:\w+ )?\w+ed (?:\w+ ){0,3}(?:on|in|against|from) (?:the |a )?(?:staging|production|bench|sandbox|running|live|real|deployed)`,
    String.raw`(?:was|were) (?:\w+ )?(?:read|run|observed|measured|inspected|reproduced|timed|counted|queried|replayed)`,
    String.raw`(?:on|of|from|dated) (?:\d{1,2} ${MONTH}|${MONTH} \d{1,2}|20\d\d-\d\d-\d\d)`,
    String.raw`(?:evidence|source|proof|checked|verified|how verified|method): ?(?!none|n/a|tbd|yes)[^\s.]+`,
    String.raw`(?:lines? |L)\d+|(?:PR|MR|pull request|issue|ticket|commit|build|run) [#!]?[\da-f]*\d[\da-f]*`,
  ),
);
const pointer = cue(
  /https?:\/\/\S+|(?<!\w)#\d{2,}\b|\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,40}\b|\b(?!UTF|SHA|ISO|RFC|AES|RSA|TLS)[A-Z]{2,8}-\d{2,}\b|\[\^\w+\]|(?<=^| )\[\d{1,2}\]/,
  'text',
);

/** Files, commands, links and words that tell of a first-hand look, wherever they stand. */
export const evidenceIn: (inline: Inline) => readonly Piece[] = perInline((inline) =>
  [...filesIn(inline), ...commandsIn(inline), ...inline.links, observation(inline), pointer(inline)].filter(
    (piece) => piece !== undefined,
  ),
);

const END_OF_CLAIM = /[.;:] | [—–-]{1,2} | \(|, (?=as |per |from |going |judging |according |which )/;
/** Where a list of facts puts its sources: in brackets or after a dash, at the end. */
const CITATION_SLOT = /(?<= \()[^()]{6,200}(?=\)\.?$)|(?<= [—–] )[^—–]{6,200}$/;
const NO_SOURCE = anyOf(
  String.raw`known?|knows|knowledge|obvious\w*|always|never|should|must|would|will|seems?|assum\w+|expected|likely|trust|design|so|which|because|is|are|latest|e\.g|i\.e|(?:confirmed|verified|checked|true|false)(?=\W*$)`,
);
const DEED = String.raw`(?:(?<=^|[.;:—–-] |\(|, as )|(?<=\b(?:was|were) ))(?!${NOT_LOOKING})(?:[a-z]{3,}(?<!e)ed|read|ran|saw|seen|sent|took|taken|found|shown|see)(?= \S)`;
const SOURCE = String.raw`logs?|dashboards?|quer(?:y|ies)|output|captures?|traces?|screenshots?|data ?sheet|manual|docs|documentation|changelog|release notes|replica|staging|sandbox|bench|console|grep|diff|lockfile`;
const FINDING = String.raw`(?:going|judging) by|according to|per the|search|scan|dump|count|shows?|says|turns up|finds|prints|lists|visible|\d+ (?:\w+ )?(?:out )?of \d+|out of \d+`;
const SUPPORT = anyOf(
  DEED,
  FINDING,
  String.raw`(?:the|our|its|on|in|from|per) (?:[\w'-]+ ){0,3}(?:${SOURCE})|(?<=\((?:latest (?:\w+ )?)?)(?:${SOURCE})`,
);

/** The stop or dash after a tag such as "F12" or "2.1" ends no claim. */
const TAG = /^(?:[A-Z]{0,4}-?\d[\d.]{0,5}[:)]? (?:[—–-] )?|.{0,4})/;
const endOfClaim = perInline(({ prose }) => {
  const from = TAG.exec(prose)?.[0].length ?? 0;
  const end = END_OF_CLAIM.exec(prose.slice(from))?.index;
  return end === undefined ? prose.length : from + end;
});

/** In "Gateway: strips the header" the word or two before the mark are a topic, and the claim is still to come. */
const endOfStatement = perInline((inline) => {
  const { prose, strong } = inline;
  const end = endOfClaim(inline);
  const isMarked = prose[end] === ':' || (strong[0]?.to === end && prose[end + 1] !== '(');
  if (!isMarked || prose.slice(0, end).split(' ', 3).length > 2) return end;
  const next = END_OF_CLAIM.exec(prose.slice(end + 3))?.index;
  return next === undefined ? prose.length : end + 3 + next;
});

/** After such a topic, a name in code or a reported outcome may be the claim and its evidence in one. */
const isConcreteAfterTopic = (inline: Inline): boolean =>
  endOfStatement(inline) > endOfClaim(inline) &&
  (inline.code.some(({ from }) => from > endOfClaim(inline)) || /\b[a-z]{3,}ed \d/.test(inline.prose));

function supportAfter(inline: Inline, isClaim: boolean, takesSymbols: boolean): Piece | undefined {
  const { text, prose, code } = inline;
  const from = isClaim ? endOfClaim(inline) : 0;
  const stated = isClaim ? endOfStatement(inline) : 0;
  const rest = prose.slice(from, from + 1000);
  const slot = stated < prose.length ? CITATION_SLOT.exec(rest) : null;
  const match = SUPPORT.exec(rest) ?? (slot && slot[0].includes(' ') && !NO_SOURCE.test(slot[0]) ? slot : null);
  if (!match) return takesSymbols ? code.find((piece) => piece.from > stated) : undefined;
  const start = from + match.index;
  return { text: text.slice(start, start + match[0].length), from: start, to: start + match[0].length };
}

const ASSURANCE = anyOf(
  String.raw`known?|knows|knowledge|obvious\w*|always|clearly|seems?|should|must|trust|by design|therefore|hence|which (?:is why|means)|(?<=[.;—–] |^)(?:this|that|it|so|confirmed|verified|checked)`,
);

/** An arrow or the like before a fact's last words, where some lists put the source. */
export const lastMark: (inline: Inline) => Piece | undefined = cue(
  /(?<= )(?:[=-]>|<-|[→⇒←·|@])(?= [^→⇒←>·|@]{4,200}$)/,
);

/** The author appears in person, or points at another fact's source. */
const witness = cue(
  /\b(?:I|me|my|myself|ourselves|[Dd]itto|[Ii]bid|[Ss]ame (?:file|function|query|run|command|source|capture|place|log)|[Aa]s above)\b(?![/-])/,
);

/** Whether words that are no mere assurance or comment follow the claim, so that they might be its evidence. */
export function goesOn(passages: readonly Passage[]): boolean {
  return passages.some(({ inline }, index) => {
    const rest = inline.prose.slice(index === 0 ? endOfStatement(inline) : 0).slice(0, 1000);
    return (
      witness(inline) ||
      (index === 0 && isConcreteAfterTopic(inline)) ||
      (rest.split(' ').length > 4 && !ASSURANCE.test(rest))
    );
  });
}

/**
 * The ways to check a fact cannot be listed, but they have a shape: after the claim come further words that tell
 * of something done ("Opened a spare unit"), name a source ("from the access log"), point at a symbol or stand where
 * a citation would.
 */
export function supportIn(passages: readonly Passage[], takesSymbols: boolean): Mention[] {
  return passages.flatMap((passage, index) => {
    const support = supportAfter(passage.inline, index === 0, takesSymbols);
    return support ? [mentionOf(passage, support)] : [];
  });
}
