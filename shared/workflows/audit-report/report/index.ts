import { auditOutline } from '../../../methods/audit/outline';
import { counted } from '../../../base/quote';
import type { AuditResult } from '../../../code/audit/types';
import { blocks, bullets, linksFrom, some, text, word, shortCode } from '../../../base/markdown';
import { diagram } from './diagram';
import { discovery } from './discovery';
import { fragility } from './fragility';
import { conflictMatrix, evaluation, redundancy } from './matrix';
import { roadmap } from './roadmap';
import { type Subject, subjectOf } from './subject';

const SECTIONS: Readonly<Record<string, (subject: Subject) => string>> = {
  discovery,
  'conflict-matrix': conflictMatrix,
  'sovereignty-evaluation': evaluation,
  'systemic-fragility': fragility,
  'redundancy-analysis': redundancy,
  'sovereignty-roadmap': roadmap,
};

/** The result of a source audit as a state audit document. `name` is that of the audited folder. */
export function auditReport(result: AuditResult, name: string): string {
  const subject = subjectOf(result, linksFrom());
  const sections = auditOutline.flatMap(({ id, title }) => {
    const body = SECTIONS[id]?.(subject);
    return body ? [`## ${title}`, body] : [];
  });
  const head = ['---\nplanwarden: audit\n---', `# State audit: ${word(name)}`, summary(subject)];
  return `${blocks(...head, ...sections, '## State Flow', diagram(subject))}\n`;
}

function summary({ result, rows, faults }: Subject): string {
  const { files, containers, variables, skipped, failures } = result;
  const contested = variables.filter((variable) => variable.contested).length;
  const found =
    files === 0
      ? 'The folder holds no TypeScript or JavaScript to audit.'
      : `The audit read ${counted(files, 'file')} and found ${counted(variables.length, 'variable')} in ${counted(containers.length, 'container')}, with ${contested || 'none'} contested. It traced ${faults.length > 0 ? counted(faults.length, 'fault') : 'no fault'}.`;
  const left =
    skipped.length > 0 ? ` It left out ${counted(skipped.length, 'file')} of tests, generated or oversized code.` : '';
  const leading = rows.filter(({ variables: [first] }) => first.contested).slice(0, 3);
  return blocks(
    found + left,
    leading.length > 0 && 'Look first at:',
    bullets(leading.map(({ label, variables: [{ riskReason }] }) => `${label}: ${text(riskReason)}.`)),
    failures.length > 0 &&
      `**The audit is incomplete.** ${some(
        failures.map((failure) => shortCode(failure, 200)),
        3,
      )}`,
  );
}
