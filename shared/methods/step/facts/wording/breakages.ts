// Admissions that a step leaves the system broken.
import { perInline } from '../../../../document/inline';
import type { Inline } from '../../../../document/model';
import { everyOf, occurrencesIn, type Occurrence } from '../../../../language/occurrences';
import { statementsInTag, type Statement } from '../../../../language/statements';
import { anyOf } from '../../../../language/words';
import { namesCheck } from '../checks';
import { lapses, type Lapse } from './lapses';

const BREAKS = everyOf(
  String.raw`(?<!\b(?:0|zero|none|the) )(?:fail(?:s|ing)?(?! (?:the|an?|that|on|with|fast)\b)|break(?:s|ing)?|broken|red|crash(?:es)?|dangling|unresolved)`,
  String.raw`non-(?:compil|work|build)ing|half-\w+|un(?:build|deploy|us|runn)able|(?:missing|(?<=at an? )\w+ed) (?:module|import|file)s?|(?:that|which) no longer exists`,
  String.raw`(?:errors|failures) (?:\w+ ){0,3}expected|expect (?!no |zero |0 )(?:\w+ ){0,2}(?:errors|failures)|(?:don't|do not) expect(?= .* to pass)`,
  String.raw`(?:\w+ not|\w+n't|cannot|no longer|stops?) (?:yet )?(?:compil|build|pass|start|boot|work|type-?check|be green)\w*\b(?! (?:the|an?|this)\b| \uFFFC| \w+\/)(?<!^(?:do not|don't|this(?: step)? cannot) \w+)`,
);
const LATER_STEP = String.raw`(?:the |a )?(?:(?:steps?|blocks?) #?\d+|(?:next|following|follow-up|later|last|final) (?:step|block|commit)|\d\d-[a-z]\w*)`;
const REPAIRS = String.raw`(?:fix|repair|restor|mend|resolv|(?:brings?|comes?) (?:\w+ )?back|sorts? \w+ out|puts? \w+ right|green again)\w*`;
const UNTIL_LATER = anyOf(String.raw`(?:until|till|between (?:this|here|steps))(?: [^\s,]+){0,8}? ${LATER_STEP}`);
const REPAIRED_LATER = anyOf(
  String.raw`${REPAIRS} (?:\w+ ){0,3}(?:in|by|after) ${LATER_STEP}|${LATER_STEP}\S* (?:\w+ ){0,2}${REPAIRS}`,
);
const BY_THIS_STEP = anyOf('(?:after|end of) this (?:step|block|commit|change)');
const FOR_NOW = anyOf(
  BY_THIS_STEP.source,
  String.raw`for (?:now|a while)|temporar\w+|meantime|at this (?:point|stage)|here|yet`,
  String.raw`afterwards|expected|accept\w*|allowed|on purpose|intentional\w*|knowingly|(?:^|this |it )leaves`,
);
const SYSTEM = anyOf('the (?:app(?:lication)?|project|code(?:base)?|tree|repo(?:sitory)?|branch|system|crate)');
/** The failure belongs to another order of work, to some input, to the past or to any step at all. */
const ELSEWHERE =
  /\b(?:if|when(?:ever)?|otherwise|without|before|first|today|currently|other (?:way|order)|revers\w+)\b|, or |^(?:an?|any) /i;
const NOT_ALONE = everyOf(
  String.raw`(?:commit|merg|land|ship|squash)\w* (?:\w+ ){0,3}(?:together with|in one commit with) ${LATER_STEP}`,
  String.raw`(?:not safe to|cannot be|can't be) commit\w*(?: \w+){0,2} (?:alone|on its own|by itself)`,
);
const UNWELL = anyOf("errors|warnings|failures|cannot|can't|won't|will not|unavailable|down|out of sync");

export const breakagesIn: (inline: Inline) => readonly Lapse[] = perInline((inline) => {
  const statements = statementsInTag(inline);
  const stated = occurrencesIn(statements, BREAKS).filter(
    ({ stance, clause, statement, before }) =>
      stance === 'asserted' &&
      clause.tense !== 'past' &&
      !ELSEWHERE.test(statement.text) &&
      !/\b(?:fix|repair|remov|delet)/i.test(before),
  );
  const isAdmitted = ({ clause, statement, text, before, after }: Occurrence): boolean => {
    const isRead =
      clause.isWhole || !clause.verb || clause.tense === 'future' || /^(?:note that )?this\b/i.test(clause.whole.text);
    const isOfSystem = namesCheck(inline, before + after) || SYSTEM.test(before + after);
    const isRepaired = REPAIRED_LATER.test(inline.text.slice(statement.from, statement.to + 100));
    // What one step breaks and a later one repairs is broken in between, whatever it is.
    const isPassing = isOfSystem
      ? isRepaired || FOR_NOW.test(before + text + after)
      : isRepaired && BY_THIS_STEP.test(before + after);
    return isRead && (UNTIL_LATER.test(text + after) || isPassing);
  };
  const sure = [
    ...stated.filter(isAdmitted).map(({ clause: { whole } }) => ({ ...whole, to: whole.from + whole.text.length })),
    ...occurrencesIn(statements, NOT_ALONE).filter(({ stance }) => stance === 'asserted'),
  ];
  const isUnwell = ({ text, words }: Statement): boolean =>
    UNWELL.test(text) && (UNTIL_LATER.test(words.text) || REPAIRED_LATER.test(words.text));
  return lapses(sure, () =>
    statements.filter((each) => stated.some(({ statement }) => statement === each) || isUnwell(each)),
  );
});
