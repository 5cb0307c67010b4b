import { perInline } from '../../../document/inline';
import type { Inline } from '../../../document/model';
import { anyOf, clausesOf } from '../../../document/points';

const NO_VERB = String.raw`all|both|each|every|for|in|on|at|with|without|after|before|when|once|if|and|but|so|then|that|which|where|while|until|since|because|from|to|of|by|is|are|not|only|within|under|over|done|about|per`;
const OBJECT = String.raw`the|an?|one|two|three|ten|both|each|every|its?|them|\d+`;
/** A bare word before an object is a verb: no list of verbs could hold "weigh", "jam" and "void". */
const ORDER = new RegExp(
  String.raw`(?:^|[,:] |\b(?:and|then|can|we) )(?!(?:${NO_VERB}) )[a-z-]{2,20}(?<![^s]s|[^e]ed|\w{3}ing|\w{3}ly) (?:${OBJECT})\b`,
  'gi',
);

/** The same in the passive, leaving out what is said of finished work. */
const PASSIVE_ORDER =
  /\b(?:is|are) (?:then )?(?!merged|shipped|released|deployed|approved|accepted|signed|reviewed|completed|finished|updated|closed|implemented|satisfied|documented)(?:\w{3,}ed|sent|run|put|fed|read) (?:to|with|against|into|through)\b/gi;

/** How many things a passage tells its reader to do. */
export const ordersIn: (inline: Inline) => number = perInline((inline) =>
  clausesOf(inline).reduce(
    (count, { text }) => count + (text.match(ORDER)?.length ?? 0) + (text.match(PASSIVE_ORDER)?.length ?? 0),
    0,
  ),
);

const LABEL = /^\p{L}[\p{L}' -]{1,30}(?=[:?](?: |$))/u;

/** The few words before a colon or question mark, or in bold, with which a passage says what it holds. */
export const labelIn: (inline: Inline) => string | undefined = perInline(({ prose, strong: [bold] }) => {
  const label = LABEL.exec(prose)?.[0] ?? (bold?.from === 0 ? bold.text : undefined);
  return label && label.split(' ').length <= 5 && !/\d/.test(label) ? label : undefined;
});

/** What a workstream gives under a label. */
export const DESIGN_LABEL: RegExp = anyOf(
  String.raw`files?|paths?|repo\w*|touch\w*|create|modify|edit|new|add|remove|delete|changes?|work|what|where|how$|steps?|tasks?|scope|goal|purpose|summary|outcome`,
  String.raw`approach|design|decision|recommend\w*|chosen|rejected|alternatives?|options?|why|rationale|reason|data|flow|schema|contracts?|interfaces?|seams?|insertion`,
  String.raw`depth|deep|owner\w*|status|effort|size|estimate|depend\w*|needs|after|block\w*|order|sequence|phases?|risk\w*|assum\w+|notes?|roll\w+|migration|deploy\w*|test\w*`,
);
