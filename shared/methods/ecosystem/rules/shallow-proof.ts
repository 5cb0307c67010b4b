import { textAt } from '../../../base/spans';
import type { PlanContext, Rule } from '../../../core/types';
import { passagesUnder } from '../../../document/headings';
import type { Passage, Span } from '../../../document/model';
import { stancesOn } from '../../../language/denial';
import { uncommonTerms } from '../../../language/statements';
import { termSet } from '../../../language/terms';
import { anyOf } from '../../../language/words';
import { workstreamsOf } from '../facts';
import { firstMention, type Mention } from '../facts/mentions';
import { answersOf } from '../facts/notes';
import { proofOf } from '../facts/proof';
import { finishedSection } from './hollow-section';

const sign = stancesOn(
  anyOf(
    String.raw`respond\w*|(?:returns?|answers?|http) (?:with )?(?:http )?200|200 ok|health[yz]?|reachable|pings?|validates?(?! (?:the|an?|that|on|each|every)\b)|validat(?:or|ion)|schema-valid|lint\w*|compiles?|merged|type-?checks?|unit (?:tests|suites?)`,
  ),
);
const EXERCISES =
  /proof|prove|e2e|end[ -]to[ -]end|drill|scenario|smoke|replay|integration|commission|acceptance|demo/i;
const OF_THE_SIGNS =
  termSet(`respond response return answer http ok health healthy healthz reachable ping validator valid schema
  lint compile merged typecheck unit suite ci green pr pull request repo repository endpoint deployed exit print budget
  minute min second hour proof branch workstream manifest config loop`);
const MOST_OTHER_TERMS = 2;

/** A sign of life, in passages that name next to nothing else. */
function onlySign(context: PlanContext, passages: readonly Passage[]): Mention | undefined {
  const found = firstMention(passages, sign.affirmed);
  if (!found) return undefined;
  const names = new Set(workstreamsOf(context).flatMap(({ name, id }) => uncommonTerms(`${name} ${id}`)));
  const others = passages
    .flatMap(({ inline }) => uncommonTerms(inline.prose))
    .filter((term) => !OF_THE_SIGNS.has(term) && !names.has(term) && !/\d/.test(term));
  return new Set(others).size > MOST_OTHER_TERMS ? undefined : found;
}

export const shallowProof: Rule = {
  id: 'ecosystem/shallow-proof',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'The proof shows that the system works, not only that it responds.',
  why: `A service can answer, and a schema can validate, while the thing itself stays broken. That is how the lesson came about.

Reported where the proof, or the check in the loop, asks for a health check, a validation, a merge or unit tests, and names next to nothing else.`,
  example: {
    bad: '## Definition of done\n\n`curl $LOCKER/health` returns 200. Budget: 1 minute.\n',
    good: '## Definition of done\n\n`npm run proof:drift` opens a locker whose clock is an hour slow. Budget: 1 minute.\n',
  },
  *check(context) {
    const { plan } = context;
    const [section, { commands }] = [finishedSection(context, 'definition-of-done'), proofOf(context)];
    const mayExercise = (command: Span): boolean =>
      EXERCISES.test(textAt(plan, command)) || textAt(plan, command).split('\n', 8).length > 7;
    const proof = section && commands.length > 0 && !commands.some(mayExercise) ? passagesUnder(plan, section) : [];
    const inLoop = answersOf(context, 'verification', 'loop').flatMap(({ from, passage }) =>
      from < 30 && !EXERCISES.test(passage.inline.text) ? passage : [],
    );
    const message =
      'This can pass while the system does not work. Repeat the failure from the context end to end, and check its outcome.';
    for (const span of [onlySign(context, proof), onlySign(context, inLoop)]) if (span) yield { span, message };
  },
};
