import { textAt, within } from '../../../base/spans';
import type { Rule } from '../../../core/types';
import { passagesUnder } from '../../../document/headings';
import { stancesOn } from '../../../language/denial';
import { statementsIn, uncommonTerms } from '../../../language/statements';
import { termSet } from '../../../language/terms';
import { anyOf } from '../../../language/words';
import { proofOf, workstreamsOf } from '../facts';
import { firstMention } from '../facts/mentions';

const sign = stancesOn(
  anyOf(
    String.raw`respond\w*|(?:returns?|answers?|http) (?:with )?(?:http )?200|200 ok|health[yz]?|reachable|pings?|validat\w+|schema-valid|lint\w*|compiles?|merged|type-?checks?|unit (?:tests|suites?)`,
  ),
);
const EXERCISES =
  /proof|prove|e2e|end[ -]to[ -]end|drill|scenario|smoke|replay|integration|commission|acceptance|demo/i;
const OF_THE_SIGNS =
  termSet(`respond response return answer http ok health healthy healthz reachable ping validator valid schema
  lint compile merged typecheck unit suite ci green pr pull request repo repository endpoint deployed exit print budget
  minute min second hour proof branch workstream manifest config`);
const MOST_OTHER_TERMS = 2;

export const shallowProof: Rule = {
  id: 'ecosystem/shallow-proof',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'The proof shows that the system works, not only that it responds.',
  why: `A service can answer, and a schema can validate, while the thing itself stays broken. That is how the lesson came about.

Reported where the proof asks for a health check, a validation, a merge or unit tests, and names next to nothing else.`,
  example: {
    bad: '## Definition of done\n\n`curl $LOCKER/health` returns 200. Budget: 1 minute.\n',
    good: '## Definition of done\n\n`npm run proof:drift` opens a locker whose clock is an hour slow. Budget: 1 minute.\n',
  },
  *check(context) {
    const proof = proofOf(context);
    if (!proof || proof.commands.length === 0) return;
    const { plan } = context;
    const passages = passagesUnder(plan, proof.section);
    const found = firstMention(passages, sign.affirmed);
    if (!found || proof.commands.some((command) => EXERCISES.test(textAt(plan, command)))) return;
    if (within(plan.code, proof.section).some(({ body }) => textAt(plan, body).split('\n', 6).length > 5)) return;
    const names = new Set(workstreamsOf(context).flatMap(({ name, id }) => uncommonTerms(`${name} ${id}`)));
    const others = passages
      .flatMap(({ inline }) => statementsIn(inline))
      .flatMap(({ text }) => uncommonTerms(text))
      .filter((term) => !OF_THE_SIGNS.has(term) && !names.has(term) && !/\d/.test(term));
    if (new Set(others).size > MOST_OTHER_TERMS) return;
    yield {
      span: found,
      message:
        'This can pass while the system does not work. Repeat the failure from the context end to end, and check its outcome.',
    };
  },
};
