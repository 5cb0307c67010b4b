import { counted, listed } from '../../../base/quote';
import type { SourceFinding } from '../../../code/audit/types';
import { blocks, bullets, distinct, grouped, type Link, numbered, sentence, some } from '../../../base/markdown';
import { causesOf, type Row } from '../rows';
import { byRuleAndFile, capitalised, partsOf, ruleWords, type Subject } from './subject';

const MAX_FAULTS = 15;
const MAX_UNPROTECTED = 5;
const MAX_EVIDENCE = 4;

export function fragility({ result, rows, faults, link }: Subject): string {
  const groups = byRuleAndFile(faults);
  const unprotected = rows.filter(
    ({ variables: [first] }) => first.risk === 'medium' && first.sovereignty?.intentLock.result === 'fail',
  );
  const ranked = [
    ...groups.slice(0, MAX_FAULTS).map((group) => faultItem(group, link)),
    ...unprotected.slice(0, MAX_UNPROTECTED).map((row) => unprotectedItem(row, link)),
  ];
  const left = groups.slice(MAX_FAULTS).flat().length;
  const advice = grouped(
    result.findings.filter(({ severity }) => severity === 'info'),
    ({ rule }) => rule,
  ).map((group) => `${capitalised(ruleWords(group[0].rule))}: ${some(distinct(group.map(link)), 5)}.`);
  return blocks(
    ranked.length > 0 ? 'The worst comes first.' : calm(rows),
    numbered(ranked),
    left > 0 && `Not listed: ${counted(left, 'further finding')} of lower rank.`,
    advice.length > 0 && blocks('Lesser findings, which are only advice:', bullets(advice)),
  );
}

function calm([first]: readonly Row[]): string {
  return `The audit traced no race.${first ? ` The state most exposed to one is ${first.label}.` : ''}`;
}

function faultItem([finding, ...alike]: readonly [SourceFinding, ...SourceFinding[]], link: Link): string {
  const evidence = finding.related.slice(0, MAX_EVIDENCE).map((place) => `${link(place)}: ${sentence(place.message)}`);
  const again = alike.length > 0 ? [`The same fault is at ${some(distinct(alike.map(link)), 5)}.`] : [];
  const lead = `**${capitalised(ruleWords(finding.rule))}** at ${link(finding)}. ${sentence(partsOf(finding).fault)}`;
  return [lead, bullets([...evidence, ...again])].filter(Boolean).join('\n');
}

function unprotectedItem(row: Row, link: Link): string {
  const [inbound] = row.variables[0].sovereignty?.intentLock.evidence ?? [];
  const place = inbound ? ` at ${link(inbound)}` : '';
  return `**No intent lock**${place}. Writes to ${row.label} come from ${listed(causesOf(row))}, and the last to arrive wins.`;
}
