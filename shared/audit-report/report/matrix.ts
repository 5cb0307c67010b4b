// The conflict matrix, and the two sections that read its rows again.
import { counted, listed } from '../../rules/quote';
import type { Copy, Verdict } from '../../source-audit/types';
import { blocks, bullets, code, distinct, grouped, type Link, sentence, some, table, word } from '../markdown';
import { causesOf, type Row, tellingWriters } from '../rows';
import { SIDE_WORDS } from './discovery';
import { capitalised, type Subject } from './subject';

const MATRIX = ['Variable', 'Current Owner', 'Logic Location', 'Redundancy', 'Risk'];
const EVALUATION = ['Variable', 'Passive store?', 'Intent lock?', 'Plain command execution?'];
const MAX_OWNERS = 4;

export function conflictMatrix({ result, rows, link }: Subject): string {
  if (rows.length === 0) {
    const searched = `${counted(result.files, 'file')} searched`;
    return table(MATRIX, [['No state that changes', 'No writer was found', searched, 'No', 'Low']]);
  }
  const shown = new Set(rows.flatMap(({ variables }) => variables));
  const left = result.variables.filter((variable) => !shown.has(variable));
  const contested = left.filter((variable) => variable.contested).length;
  const cells = (row: Row): string[] => [
    row.label,
    ownersOf(row),
    some(tellingWriters(row.writers).map(link), 3),
    redundancyOf(row),
    riskOf(row),
  ];
  return blocks(
    'High risk means a finding below. Medium means that nothing protects the value, though no fault was traced.',
    table(MATRIX, rows.map(cells)),
    left.length > 0 &&
      `Not listed: ${counted(left.length, 'variable')} of lower rank, ${contested || 'none'} of them contested. The JSON format of the command line has them all.`,
  );
}

function ownersOf({ variables: [{ owners, side }] }: Row): string {
  const others = owners.length > MAX_OWNERS ? `, with ${owners.length - MAX_OWNERS} more` : '';
  const names = owners.slice(0, MAX_OWNERS).map((owner) => code(owner));
  return `${names.join(' + ')} (${SIDE_WORDS[side]}${others})`;
}

/** A namesake is taken for a copy only where messages write the variable. */
function copiesOf({ variables }: Row): Copy[] {
  const copies = variables.flatMap((variable) => (variable.mirrored ? variable.copies : []));
  return grouped(copies, ({ file, container }) => `${file} ${container}`).map(([first]) => first);
}

function redundancyOf(row: Row): string {
  const [{ owners }] = row.variables;
  const holders = distinct(copiesOf(row).map(({ container }) => word(container)));
  if (holders.length > 0) return `Yes, also in ${some(holders, 2)}`;
  return owners.length > 1 ? `Yes, ${owners.length} writers` : 'No, only here';
}

function riskOf({ variables: [{ risk, riskReason }] }: Row): string {
  return `${risk === 'high' ? '**High**' : capitalised(risk)}: ${sentence(riskReason)}`;
}

export function evaluation({ rows, link }: Subject): string {
  const lines = rows.flatMap(({ label, variables: [{ sovereignty: tests }] }) =>
    tests
      ? [[label, ...[tests.passiveStore, tests.intentLock, tests.commandExecution].map((test) => answer(test, link))]]
      : [],
  );
  const untested = rows.filter((row) => !row.variables[0].sovereignty && adviceOn(row, link)).map(({ label }) => label);
  const rest = untested.length > 0 ? [[untested.join('; '), 'Not contested', 'Not contested', 'Not contested']] : [];
  return lines.length > 0
    ? table(EVALUATION, [...lines, ...rest])
    : 'No variable is contested, so none needs the tests for a passive store, an intent lock and plain command execution.';
}

function answer({ result, reason, evidence: [first] }: Verdict, link: Link): string {
  if (result === 'not-applicable') return 'Does not apply';
  const place = first ? ` See ${link(first)}.` : '';
  return result === 'pass' ? `Yes.${place}` : `**No.** ${sentence(reason)}${place}`;
}

export function redundancy({ rows, link }: Subject): string {
  const lines = rows.flatMap((row) => {
    const advice = adviceOn(row, link);
    return advice ? `${row.label}: ${advice}` : [];
  });
  return lines.length > 0
    ? blocks('Copies are matched by name, so confirm that each pair means the same thing.', bullets(lines))
    : 'No variable in the matrix has a second copy or a second writer, so there is nothing to merge or derive.';
}

function adviceOn(row: Row, link: Link): string | undefined {
  const [{ side, owners }] = row.variables;
  const copies = copiesOf(row);
  const near = copies.filter((copy) => copy.side === side);
  const holders = (list: readonly Copy[]): string =>
    some(
      list.map((copy) => `${word(copy.container)} (as ${code(copy.name)}, ${link(copy)})`),
      2,
    );
  if (near.length > 0)
    return `also kept on the same side, by ${holders(near)}. Keep one, and derive the other from it.`;
  if (copies.length > 0)
    return `also kept on another side, by ${holders(copies)}. Let one side write and the other mirror.`;
  const causes = causesOf(row);
  if (owners.length < 2) return undefined;
  return `one copy with ${owners.length} writers${causes.length > 0 ? `, driven by ${listed(causes)}` : ''}. Only the writes can be merged.`;
}
