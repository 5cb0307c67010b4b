import { perInline } from '../../../document/inline';
import type { Inline, Piece } from '../../../document/model';
import type { Clause } from '../../../language/clauses';
import { clausesIn, statementsIn, statementWhere } from '../../../language/statements';
import { anyOf } from '../../../language/words';
import { tellsOfLook } from './evidence';

/** A bare "agent" may be part of the system, as in "the agent reports its load"; these are not. */
const RESEARCHER = anyOf(
  String.raw`(?:explor\w+|plan(?:ning)?|research|survey|sub|ai|coding|first|second|third|other|one|both|two|three|all|an|of the)[ -]?agents?|agents?(?= #?\d|'s? (?:report|summary|finding))`,
  'explor(?:e|ation) (?:reports?|summary|notes)|claude|copilot|chatgpt',
);
const PERSON = anyOf(
  String.raw`agents?|team|colleagues?|maintainers?|vendor|some(?:one|body)|every(?:one|body)|dba|sre|engineers?|(?<=\w )lead|architect`,
);
const NAMED_SPEAKER =
  /\b[A-Z][a-z]+ (?:mentioned|told|thinks|recalls|assured|believes)\b|\b[Aa]ccording to [A-Z][a-z]+\b(?!'s)/;
const SAYS = anyOf(
  'according to|said|says?|claim(?:s|ed)|assert(?:s|ed)|told|th(?:inks?|ought)|believe[sd]|assure[sd]|insist(?:s|ed)|assumed|confident|mention(?:s|ed)|recalls?|heard',
);
const FINDS = anyOf(
  'per|from|source|report(?:s|ed)?|stated|found|findings?|confirm(?:s|ed)|noted|concluded|agreed?|summary',
);
const SECOND_HAND = anyOf(
  '(?:i|we) (?:was|were|have been) told|told (?:me|us)|said so|reportedly|supposedly|(?:in|from|on|at) (?:stand-?up|slack)|(?:team )lore|(?:confirmed|reported) by the (?:\\w+ )?(?:team|dba)$',
);
const GUESS = anyOf(
  String.raw`probably|presumably|apparently|(?:most|very) likely|(?:i|we) (?:think|believe|guess|suspect|recall)|^assumed|as far as|from memory|afaik|iirc|seems? to|should be the case|(?:is|are) believed`,
);
const SHOULD = /\bshould (?:already |still )?(?:be|have|work)\b/;
const ADMISSION =
  /(?:^|[(,:—–] ?)(?:but |though )?(?:(?:have not|haven't|not) (?:yet |been |independently )*(?:checked|verified|confirmed|looked)|un(?:verified|checked|confirmed)|to be (?:checked|verified|confirmed))(?: yet)?\)?$/i;
/** In "the checksum is stored, but not checked" it is the program that does not check. */
const OF_THE_PROGRAM = /\b(?:is|are) (?:\w+ )?\w+ed, (?:but )?not/;

const CONTRADICTS = anyOf(
  String.raw`false|wrong(?:ly)?|incorrect(?:ly)?|mistaken|(?:refut|overrul|overturn|disprov|contradict)(?:es|ed|s|ing)|otherwise|in fact|actually|despite|unlike|disagreed|contrary|not (?:\w+ ){0,3}as|(?:it|they) (?:do|does|is|are) not|and confirmed|shows? (?:it|that)|our (?:\w+ )?(?:test|run|measurement)`,
);

const DISPUTE =
  /\b(?:agents|reports|explorers|reviewers) (?:\w+ ){0,2}(?:disagree|conflict|contradict|differ)|\bone agent\b.{1,200}\b(?:an|the )other\b/i;
const LEFT_IN_DISPUTE = anyOf(
  String.raw`we(?: will|'ll)|unresolved|(?:went|go|going) with|majority|not (?:yet )?(?:been )?(?:re)?(?:solve|settle)d?`,
);

/** "I read the function", "our load test hit 429". */
const tellsOfOwnLook = ({ prose }: Inline): boolean => tellsOfLook(/\b(?:I|[Ww]e|our) .{1,60}/.exec(prose)?.[0] ?? '');

/** The author went and looked, so what somebody said is only the occasion. */
export const wasLookedInto = perInline((inline) => CONTRADICTS.test(inline.prose) || tellsOfOwnLook(inline));

export interface Trust extends Piece {
  /** The author says outright that it was not checked, so no evidence beside it can help. */
  readonly isAdmitted: boolean;
  /** The speaker may be part of the system, so any evidence will do. */
  readonly isAmbiguous: boolean;
}

const deniesLook = ({ isWhole, negated, tense, subject, verb, base }: Clause): boolean =>
  isWhole &&
  negated &&
  tense === 'past' &&
  /^(?:i|we|nobody|no one)$/i.test(subject?.text ?? '') &&
  (verb === 'check' || /^(?:look|read|open)/.test(base));

const admissionIn = statementWhere((text, statement) =>
  ADMISSION.test(text)
    ? !OF_THE_PROGRAM.test(text)
    : /check|verif|confirm|look|read|open/i.test(text) && clausesIn(statement).some(deniesLook),
);

/** The statement that passes on somebody's claim or guesses at a fact. A file named there is the source's claim. */
export const trustIn: (inline: Inline) => Trust | undefined = perInline((inline) => {
  const statements = statementsIn(inline);
  const isOpen = LEFT_IN_DISPUTE.test(inline.prose) && !tellsOfOwnLook(inline);
  const admission = admissionIn(inline) ?? statements.find(({ text }) => isOpen && DISPUTE.test(text));
  if (admission) return { ...admission, isAdmitted: true, isAmbiguous: false };
  for (const { text, from } of statements) {
    const isSource = SAYS.test(text) || FINDS.test(text) || text.split(' ', 5).length < 5;
    const firm = (isSource ? RESEARCHER.exec(text) : null) ?? SECOND_HAND.exec(text) ?? GUESS.exec(text);
    const match = firm ?? (SAYS.test(text) ? (PERSON.exec(text) ?? NAMED_SPEAKER.exec(text)) : SHOULD.exec(text));
    if (!match) continue;
    // The claim is the source's from its bracket or its statement's start, up to where the author takes over.
    const turn = /, (?:but|yet|and|\uFFFC)| [—–] |\)/.exec(text.slice(match.index));
    const start = text.lastIndexOf('(', match.index) + 1;
    const end = turn ? match.index + turn.index : text.length;
    return { text: text.slice(start, end), from: from + start, to: from + end, isAdmitted: false, isAmbiguous: !firm };
  }
  return undefined;
});
