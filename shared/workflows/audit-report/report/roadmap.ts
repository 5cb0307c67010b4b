import { counted, listed } from '../../../base/quote';
import type { SourceFinding, Sovereignty } from '../../../code/audit/types';
import { blocks, distinct, numbered, sentence, some, shortCode } from '../../../base/markdown';
import { byContainer, isSetter, labelsOf, type Row, tellingWriters } from '../rows';
import { byRuleAndFile, concerns, partsOf, ruleWords, type Subject } from './subject';

const MAX_FAULT_STEPS = 15;
const MAX_STEPS_OF_A_KIND = 5;
const MAX_PLACES = 4;
const ADDS_A_LOCK = /\b(?:older|latest|pending)\b/;

/** Its first sentence can serve as a title. */
interface Step {
  readonly text: string;
  readonly rows: readonly Row[];
}

/** Traced faults first; then locks, single writers and passive stores. Every row of the matrix is accounted for. */
export function roadmap(subject: Subject): string {
  const groups = byRuleAndFile(subject.faults);
  const mending = groups.slice(0, MAX_FAULT_STEPS).map((group) => faultStep(group, subject));
  const locking = mending.filter(({ text }) => ADDS_A_LOCK.test(text));
  const open = subject.rows.filter((row) => !locking.some(({ rows }) => rows.includes(row)));
  const hardening = [lockSteps(open, subject), writerSteps(subject), storeSteps(subject)];
  const steps = [...mending, ...hardening.flatMap((kind) => kind.slice(0, MAX_STEPS_OF_A_KIND))];
  const without = subject.rows.filter((row) => !steps.some(({ rows }) => rows.includes(row)));
  const labels = (isRisky: boolean): string =>
    labelsOf(without.filter(({ variables: [{ risk }] }) => (risk !== 'low') === isRisky));
  const left = groups.slice(MAX_FAULT_STEPS).flat().length;
  return blocks(
    steps.length > 0 ? numbered(steps.map(({ text }) => text)) : 'No step is needed for what the audit can see.',
    left > 0 && `No step is listed for ${counted(left, 'further finding')}. Audit again once these are done.`,
    labels(true) &&
      `No step is drafted for these. Whether they need an intent lock or one copy fewer depends on the design: ${labels(true)}.`,
    labels(false) && `No step is needed for these, whose risk is low: ${labels(false)}.`,
  );
}

const fails = ({ variables }: Row, test: keyof Sovereignty): boolean =>
  variables[0].sovereignty?.[test].result === 'fail';

function evidenceFor(rows: readonly Row[], test: keyof Sovereignty, { link }: Subject): string {
  const places = rows.flatMap(({ variables }) => variables.flatMap((each) => each.sovereignty?.[test].evidence ?? []));
  return some(distinct(places.map(link)), MAX_PLACES);
}

function faultStep(findings: readonly [SourceFinding, ...SourceFinding[]], { rows: all, link }: Subject): Step {
  const [first] = findings;
  const rows = all.filter((row) => findings.some((finding) => concerns(finding, row)));
  const places = some(distinct(findings.map(link)), MAX_PLACES);
  const affected = rows.length > 0 ? ` This concerns ${labelsOf(rows)}.` : '';
  return {
    rows,
    text: `Mend the ${ruleWords(first.rule)} fault at ${places}. ${sentence(partsOf(first).advice)}${affected}`,
  };
}

function lockSteps(open: readonly Row[], subject: Subject): Step[] {
  // A host's inbound messages are usually the user's own commands, which no lock should drop.
  return byContainer(open.filter((row) => fails(row, 'intentLock') && row.variables[0].side !== 'host')).map(
    (rows) => ({
      rows,
      text: `Give ${shortCode(rows[0].variables[0].container)} an intent lock, if its messages can be late. Tag each local change with an intent id, and drop older messages before the writes at ${evidenceFor(rows, 'intentLock', subject)}. This covers ${labelsOf(rows)}.`,
    }),
  );
}

function writerSteps({ result, rows: all, link }: Subject): Step[] {
  const controllers = new Set(result.containers.filter(({ layer }) => layer === 'controller').map(({ name }) => name));
  const shared = all.filter(({ variables: [{ owners, contested }] }) => contested && owners.length > 1);
  return byContainer(shared).flatMap((rows) => {
    const [variable] = rows[0].variables;
    const { container } = variable;
    // The container's own setters stay, whoever calls them.
    const outside = tellingWriters(rows.flatMap(({ writers }) => writers)).filter(
      (writer) => !isSetter(writer, variable),
    );
    if (outside.length === 0) return [];
    const deciders = distinct(outside.map(({ owner }) => owner)).filter((owner) => controllers.has(owner));
    const choice =
      deciders.length > 0
        ? `, such as ${listed(
            deciders.slice(0, 2).map((name) => shortCode(name)),
            'or',
          )},`
        : '';
    return {
      rows,
      text: `Leave ${shortCode(container)} with one writer. Choose one controller${choice} and route through it the writes at ${some(distinct(outside.map(link)), MAX_PLACES)}. This covers ${labelsOf(rows)}.`,
    };
  });
}

function storeSteps(subject: Subject): Step[] {
  return byContainer(subject.rows.filter((row) => fails(row, 'passiveStore'))).map((rows) => ({
    rows: [],
    text: `Make ${shortCode(rows[0].variables[0].container)} passive. Move the logic at ${evidenceFor(rows, 'passiveStore', subject)} to a controller.`,
  }));
}
