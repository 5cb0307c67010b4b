import { perInline } from '../../../document/inline';
import type { Inline, Piece } from '../../../document/model';
import { anyOf, clausesOf } from '../../../document/points';

/** A bare "agent" may be part of the system, as in "the agent reports its load"; these are not. */
const RESEARCHER = String.raw`(?:(?:explor\w+|plan(?:ning)?|research|survey|scout\w*|sub|ai|coding)[ -]?agents?|explor(?:e|ation|er) (?:reports?|summary|notes|pass)|agents?(?:'s|s') (?:report|summary|notes|word|findings?)|(?:first|second|third|other) agent|agent (?:report|summary|\d|[A-C])|explore[ -]\d|explorer|assistant|llm|claude|copilot|chatgpt)`;
const PERSON = String.raw`(?:agents?|team|colleagues?|maintainers?|vendor|someone|somebody|people|everyone|dba|sre|engineers?|folks|(?<=\w )lead|architect|analyst)`;
const TALK = String.raw`(?:stand-?up|slack|chat|meeting|hallway|conversation)`;
const SAYS = String.raw`(?:said|says?|claim(?:s|ed)?|assert(?:s|ed)|told|tells? (?:me|us)|th(?:inks?|ought)|believe[sd]?|assure[sd]|insist(?:s|ed)|assume[sd]|(?:is|was|were) (?:confident|sure|certain)|looked into|mention(?:s|ed)|recalls?)`;
const FINDS = String.raw`(?:report(?:s|ed)?|state[sd]|found|confirm(?:s|ed)|note[sd]|conclude[sd]|agree[sd]?|indicate[sd]|suggest(?:s|ed)|verified)`;

const SECOND_HAND = anyOf(
  String.raw`(?:according to|per|(?:${FINDS}|${SAYS}) (?:so )?(?:by|in)) (?:[\w'-]+ ){0,6}${RESEARCHER}`,
  String.raw`(?:according to|${SAYS} by|reported by (?=an? |one |both |two |the (?!\w* ?agent))) ?(?:[\w'-]+ ){0,3}${PERSON}`,
  String.raw`(?:from|based on|source:|see) (?:[\w'-]+ ){0,3}${RESEARCHER}|(?:sub|explore|plan)[ -]?agent(?:'s)? (?:output|write-up|notes)`,
  String.raw`${RESEARCHER} (?:\w+ ){0,2}(?:${SAYS}|${FINDS})`,
  String.raw`${PERSON} (?:\w+ )?${SAYS}|agents? (?:\w+ )?${FINDS} (?:that|this|it|so)|(?:an|one|both|two) agents? ${FINDS}`,
  String.raw`(?:i|we) (?:was|were|am|are|have been) told|(?:i|we) (?:have )?heard|heard (?:\w+ )?from (?:the )?(?:\w+ ){0,2}${PERSON}|(?:said|says) so|reportedly|supposedly|allegedly|is said to`,
  String.raw`(?:told|tells?|assured) (?:me|us)|(?:mentioned|said|heard|came up|discussed) (?:\w+ ){0,2}(?:in|at|on|during) (?:the |a |our )?(?:\w+ )?${TALK}`,
  String.raw`(?<=\(|source: |[—–] )(?:from |per )?(?:the |a )?${TALK}(?: thread)?(?=[).,]|$)|(?:confirmed|verified) (?:by|with) the (?:\w+ ){1,2}team|(?:team )?(?:folk)?lore|tribal knowledge|word of mouth`,
);
/** "The agent assumes UTC", "the log tells us" and "it appears to clients as" may as well describe a program. */
const MAY_BE_A_PROGRAM = new RegExp(
  `^(?:${[
    String.raw`(?:agents?|assistant|explorer|llm|lead) (?:\w+ )?\w+s\b(?<!says|thinks|believes)`,
    String.raw`(?:told|tells?) |says so|appears? to|(?:is|are) assumed|we assume$|slack$|lore$|(?:mentioned in a )?chat$`,
    String.raw`(?:reported|verified) by the (?!.*agent)|from (?:\S+ ){3}(?:assistant|explorer|llm)$`,
  ].join('|')})`,
  'i',
);
const ONLY_A_SOURCE = new RegExp(
  String.raw`^(?:the |an? )?(?:[\w-]+ )?(?:${RESEARCHER}|hearsay|assumed|assumption|memory)(?:'s)?(?: #?\w+){0,2}\.?$|\((?:the )?${RESEARCHER}(?:'s)?(?: \w+)?\)`,
  'i',
);
const GUESS = anyOf(
  String.raw`(?<=^|[.(] ?)(?:assumed|presumed|inferred) (?:from|to|that)|probably|presumably|apparently|(?:most|very) likely|(?:i|we) (?:think|believe|assume|guess|suspect|recall)|(?:is|am|are|was|were) (?:fairly|pretty|quite) (?:sure|certain|confident)`,
  String.raw`(?:is|are) (?:assumed|believed|thought|presumed) to|as far as (?:i|we|anyone|anybody)(?: \w+){0,5} (?:knows?|tell|remembers?|recalls?)|from memory|afaik|iirc|(?:seems?|appears?) to`,
);
const CHECKED = '(?:checked|verified|confirmed)';
const UNCHECKED = anyOf(
  String.raw`(?:i|we) (?:have not|haven't|did not|didn't|could not|couldn't|never) (?:yet )?(?:check|verif|confirm|look|open|read)\w*`,
  String.raw`(?<=^|[(.;,—–] ?)(?:but |though |this (?:is|was|has) )?(?:not (?:yet |been |independently |re-?){0,3}${CHECKED}|un${CHECKED}|(?:still )?to be ${CHECKED})(?= ?(?:$|[).;,]|yet|against the (?:code|source)|by (?:me|us)))`,
  String.raw`(?:nobody|no one) has ${CHECKED}|taken on trust|taking (?:its|their) word`,
);
/** In "the checksum is stored, but not checked" it is the program that does not check. */
const DONE_BY_PROGRAM = /\b(?:is|are) (?:\w+ )?(?:\w+ed|read|sent|kept), $/;
/** The author went and looked, so what somebody said is only the occasion. */
const LOOKED = anyOf(
  String.raw`(?:i|we) (?:\w+ )?(?:read|ran|re-?ran|checked|opened|confirmed|verified|measured|traced|grepped|reproduced|looked|tested)`,
  String.raw`(?:confirmed|verified|checked|settled) (?:\w+ )?(?:by \w+ing|against|in|at|with|on|directly|myself)|(?:was|were) (?:re-?)?(?:read|run|opened|inspected)`,
  String.raw`(?:our|my) (?:\w+ ){0,2}(?:test|run|probe|measurement|query|capture|check)s?|shows (?:it|that it)`,
  String.raw`false|wrong(?:ly)?|incorrect(?:ly)?|mistaken(?:ly)?|refuted|disproved|partly|otherwise|the opposite|in fact|actually|despite|unlike|not (?:\w+,? ){0,3}as|and (?:confirmed|verified)(?=:)|disagreed|contrary|it (?:does|is) not`,
);

export interface Trust {
  readonly words: Piece;
  /** The author says outright that it was not checked, so no evidence beside it can help. */
  readonly admitted: boolean;
  /** The speaker may be part of the system, so any evidence will do. */
  readonly ambiguous: boolean;
  /** The sentence that holds the words. A file named there is the source's claim, not the author's evidence. */
  readonly clause: Piece;
}

/** Words that pass on somebody's claim or guess at a fact. */
export const trustIn: (inline: Inline) => Trust | undefined = perInline((inline) => {
  const { text, prose } = inline;
  const unchecked = UNCHECKED.exec(prose);
  const admission = unchecked && DONE_BY_PROGRAM.test(prose.slice(0, unchecked.index).slice(-60)) ? null : unchecked;
  const match = admission ?? SECOND_HAND.exec(prose) ?? ONLY_A_SOURCE.exec(prose) ?? GUESS.exec(prose);
  if (!match) return undefined;
  const to = match.index + match[0].length;
  const words = { text: text.slice(match.index, to), from: match.index, to };
  const clause = clausesOf(inline).find((each) => each.to > match.index) ?? words;
  const rest = prose.slice(to, clause.to);
  const turn = /, (?:but|yet|and)\b| [—–] |, (?=\S+ (?:has|shows|says)\b)/.exec(rest);
  return {
    words,
    admitted: admission !== null,
    ambiguous: MAY_BE_A_PROGRAM.test(words.text),
    clause: turn ? { ...clause, to: to + turn.index } : clause,
  };
});

export const authorLooked: (inline: Inline) => boolean = perInline(({ prose }) => LOOKED.test(prose));
