import { perContext } from '../../../core/per-context';
import { writtenPassages } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import { cue } from '../../../document/points';
import { statementWhere, uncommonTerms } from '../../../language/statements';
import { anyOf, NEGATION } from '../../../language/words';
import { firstMention, mentionOf, type Mention } from './mentions';
import { answersOf, isNil } from './notes';

const UNIVERSAL = anyOf(
  String.raw`invariants?|must|shall|ha(?:s|ve) to|always|every\w*|each|all|any\w*|only|same|one|single|unchanged|preserved?|stays?|keeps?|whatever|whenever`,
);
/** Says that the layers share nothing. */
export const sharesNothing = cue(
  /^(?:there (?:is|are) |we (?:have|see|need) )?no (?:[\w-]+ ){0,2}(?:invariants?|concerns?)\b|^each (?:\w+ ){1,3}(?:its|their) own (?:conventions|way|rules)|^nothing (?:is )?(?:shared|cross)/i,
);
/** What holds is said in the present. "Will be kept in mind" is a promise. */
const ruleIn = statementWhere(
  (text) => (UNIVERSAL.test(text) || NEGATION.test(text)) && !/\bwill\b/.test(text) && uncommonTerms(text).length > 0,
);

/** What the cross-cutting section says must hold in every layer. */
export const invariantsOf: (context: PlanContext) => readonly Mention[] = perContext((context) =>
  writtenPassages(context, 'cross-cutting').flatMap((passage) => {
    const { type, inline } = passage;
    const rule = type !== 'heading' && !isNil(inline.text) && !sharesNothing(inline) && ruleIn(inline);
    return answersOf(context, 'cross-cutting', 'invariant', [passage])[0] ?? (rule ? mentionOf(passage, rule) : []);
  }),
);

const OCCASION = anyOf(
  String.raw`after|whenever|before|when|(?:any|every|each) (?:[\w-]+ ){0,3}(?:change|release|write|edit|bump|update)`,
);
const REDOES = anyOf(
  String.raw`re-?(?:deploy|start|build|built|generat|publish|sign|load|install|run|issu|index|flash|pin|vendor)\w*`,
);
const CHORE = anyOf(
  String.raw`re-\w+|(?:deploy|publish|bump|rotat|flush|purg|invalidat|sync)\w*|must|ha(?:s|ve) to|or (?:else|the)|otherwise`,
);
const choreIn = statementWhere((text) => REDOES.test(text) || (OCCASION.test(text) && CHORE.test(text)));

/** What has to be done again after a change, such as signing and redeploying. */
export const choreOf = (context: PlanContext): Mention | undefined =>
  answersOf(context, 'cross-cutting', 'chore')[0] ?? firstMention(writtenPassages(context, 'cross-cutting'), choreIn);
