import { baseName } from '../../base/paths';
import { headingName, plainName, titleOf } from '../../document/headings';
import type { Plan } from '../../document/model';
import { topicDensity } from '../../language/topics';

export function hasAuditOutline(plan: Plan, ownIds: readonly string[]): boolean {
  return (
    ownIds.length >= 3 ||
    (ownIds.length >= 1 && hasConflictMatrix(plan)) ||
    (ownIds.length === 2 && !ownIds.includes('conflict-matrix'))
  );
}

function hasConflictMatrix({ tables }: Plan): boolean {
  return tables.some(({ header }) => {
    const columns = header.cells.map(({ inline }) => plainName(inline.text));
    return (
      ['variable', 'current owner', 'logic location', 'redundancy'].filter((name) => columns.includes(name)).length >= 3
    );
  });
}

const STATE_SUBJECT = /\b(?:state|ownership|authority|sovereignty|ssot|source of truth|stores?|atoms?|sync)\b/;
const VERDICT_HEADING = /\b(?:findings|recommend\w+|matrix|inventory|issues|problems?|risks?|verdict|conclusions?)\b/;
const OWNER_COLUMN = /\b(?:owners?|writers?|write sites?|written by|source of truth|ssot|authority)\b/;

/** A survey of who holds which state, whatever it calls its sections. */
export function isStateAudit(plan: Plan, path: string): boolean {
  const heading = titleOf(plan) ?? plan.sections[0];
  const title = `${heading ? headingName(heading) : ''} ${plainName(baseName(path))}`;
  if (/\bsplit ?brain\b/.test(title)) return plan.tables.length > 0 || /\b(?:audit|analysis|report|map)\b/.test(title);
  const isSurvey = /\b(?:audit(?! (?:log|trail))|inventory|analysis)\b/.test(title) && STATE_SUBJECT.test(title);
  return (
    isSurvey && (hasOwnerTable(plan) || plan.sections.some((section) => VERDICT_HEADING.test(headingName(section))))
  );
}

function hasOwnerTable({ tables }: Plan): boolean {
  return tables.some(
    ({ header, rows }) =>
      rows.length >= 3 && header.cells.some(({ inline }) => OWNER_COLUMN.test(plainName(inline.text))),
  );
}

/** The same survey as a list: "Writers: …" for one variable after another. */
function listsWriters({ items }: Plan): boolean {
  return (
    items.filter(({ lead }) => lead && /^(?:writers?|written by|owners?)\b[^:]{0,20}:/i.test(lead.inline.text))
      .length >= 3
  );
}

export function surveysOwners(plan: Plan): boolean {
  const { ownership, copies, state } = topicDensity(plan);
  return ownership >= 4 && copies + state >= 8 && (hasOwnerTable(plan) || listsWriters(plan));
}
