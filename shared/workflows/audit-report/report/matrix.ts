// The conflict matrix, and the two sections that read its rows again.
import { counted } from '../../../base/quote';
import type { Copy, Sovereignty, Verdict } from '../../../code/audit/types';
import {
  blocks,
  bullets,
  distinct,
  grouped,
  type Link,
  sentence,
  some,
  table,
  word,
  shortCode,
} from '../../../base/markdown';
import { labelsOf, type Row, tellingWriters } from '../rows';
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
  const names = owners.slice(0, MAX_OWNERS).map((owner) => shortCode(owner));
  return `${names.join(' + ')} (${SIDE_WORDS[side]}${others})`;
}

/** A namesake is taken for a copy only where messages write the variable. */
function copiesOf({ variables }: Row): Copy[] {
  const copies = variables.flatMap((variable) => (variable.mirrored ? variable.copies : []));
  return grouped(copies, ({ file, container }) => `${file} ${container}`).map(([first]) => first);
}

const isRedundant = (row: Row): boolean => row.variables[0].owners.length > 1 || copiesOf(row).length > 0;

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
  const lines = rows.flatMap(({ label, variables: [{ sovereignty }] }) =>
    sovereignty ? [[label, ...answers(sovereignty, link)]] : [],
  );
  if (lines.length === 0)
    return 'No variable is contested, so none needs the tests for a passive store, an intent lock and plain command execution.';
  const untested = rows.filter((row) => !row.variables[0].sovereignty && isRedundant(row));
  if (untested.length > 0) lines.push([labelsOf(untested), 'Not contested', 'Not contested', 'Not contested']);
  return table(EVALUATION, lines);
}

function answers({ passiveStore, intentLock, commandExecution }: Sovereignty, link: Link): string[] {
  const answer = ({ result, evidence: [first] }: Verdict, reason: string): string => {
    if (result === 'not-applicable') return 'Does not apply';
    const place = first ? ` See ${link(first)}.` : '';
    return result === 'pass' ? `Yes.${place}` : `**No.**${reason && ` ${sentence(reason)}`}${place}`;
  };
  // A missing lock always has the same reason.
  return [
    answer(passiveStore, passiveStore.reason),
    answer(intentLock, ''),
    answer(commandExecution, commandExecution.reason),
  ];
}

export function redundancy({ rows, link }: Subject): string {
  const copied = rows.filter((row) => copiesOf(row).length > 0);
  const shared = rows.filter((row) => isRedundant(row) && !copied.includes(row));
  if (copied.length + shared.length === 0)
    return 'No variable in the matrix has a second copy or a second writer, so there is nothing to merge or derive.';
  return blocks(
    copied.length > 0 && 'Copies are matched by name, so confirm that each pair means the same thing.',
    bullets(copied.map((row) => `${row.label}: ${adviceOn(row, link)}`)),
    shared.length > 0 &&
      `These have one copy and several writers, so only the writes can be merged: ${labelsOf(shared)}.`,
  );
}

function adviceOn(row: Row, link: Link): string {
  const copies = copiesOf(row);
  const near = copies.filter(({ side }) => side === row.variables[0].side);
  const holders = (near.length > 0 ? near : copies).map(
    (copy) => `${word(copy.container)} (as ${shortCode(copy.name)}, ${link(copy)})`,
  );
  return near.length > 0
    ? `also kept on the same side, by ${some(holders, 2)}. Keep one, and derive the other from it.`
    : `also kept on another side, by ${some(holders, 2)}. Let one side write and the other mirror.`;
}
