import { within } from '../../base/spans';
import { toCheck } from '../../checks/criteria/check';
import { whyNotRun } from '../../checks/criteria/expected';
import { readCriterion } from '../../checks/criteria/read';
import type { PreparedCriterion, Reading, Setting } from '../../checks/criteria/types';
import { inlineCommandLines } from '../../checks/shell/find';
import type { PlanContext } from '../../core/types';
import { positionAt } from '../../document/lines';
import type { Passage, Plan } from '../../document/model';
import { verifiedFactsOf } from '../../methods/ecosystem/facts';

/** The verified facts whose evidence is a command, ready to be run again. Nothing is run. */
export function factCommands(context: PlanContext, setting: Setting): PreparedCriterion[] {
  const { plan } = context;
  return verifiedFactsOf(context).flatMap((fact) =>
    within(plan.passages, fact)
      .filter(({ inline }) => inlineCommandLines(inline).some(({ form }) => form === 'code'))
      .map((passage): PreparedCriterion => {
        const reading = read(plan, passage, passage === fact.claim, setting);
        const refusal = reading.checks.map(({ command }) => whyNotRun(command, setting.root)).find(Boolean);
        const text = [...new Set([fact.claim, passage])].map(({ inline }) => inline.text).join(' — ');
        return {
          address: { block: '', criterion: text },
          text,
          line: positionAt(plan, passage.start).line,
          boxTicked: false,
          ...(refusal ? { checks: [], forPerson: refusal } : reading),
        };
      }),
  );
}

/** The words before a command are the claim that it backs. Any after its result may add to that result. */
function read(plan: Plan, passage: Passage, isClaim: boolean, { posixShell }: Setting): Reading {
  const stated = readCriterion(plan, passage, posixShell, isClaim);
  if (stated.checks.length > 0) return stated;
  const bare = inlineCommandLines(passage.inline).flatMap(({ text, form }) =>
    form === 'code' ? toCheck(text, [], posixShell) : [],
  );
  return {
    checks: bare.filter((check) => typeof check !== 'string'),
    forPerson:
      bare.find((check) => typeof check === 'string') ?? 'It states no result that can be compared. Read the output.',
  };
}
