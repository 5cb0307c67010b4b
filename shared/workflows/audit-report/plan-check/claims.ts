// Where a plan says that one party alone owns a piece of state.
import type { PlanContext } from '../../../core/types';
import { matrixOf, roadmapOf } from '../../../methods/audit/facts';
import { ownershipOf } from '../../../methods/stateful/facts';
import { sameParty } from '../../../methods/stateful/facts/names';
import { HEDGED } from '../../../methods/stateful/facts/ownership';
import { writersByDomain } from '../../../methods/stateful/facts/writers';
import type { Span } from '../../../document/model';
import { quote } from '../../../base/quote';
import { around } from '../../../base/spans';
import { isTicked } from '../../../document/tasks';

export interface Claim {
  readonly span: Span;
  readonly state: string;
  readonly owner: string;
  /** Others whom the plan lets write, such as the startup owner. */
  readonly excused: readonly string[];
  /** Speaks of writing, where "owns" might only mean "holds". */
  readonly saysWriter: boolean;
  /** An open task's aim, which the code is not yet expected to meet. */
  readonly isAim: boolean;
  /** Why it cannot be held against the code, which shows no modes. */
  readonly limit?: string | undefined;
}

const WRITING = /\bwrit/i;

export function claimsOf(context: PlanContext): Claim[] {
  if (context.kind === 'audit') return [...matrixClaims(context), ...roadmapClaims(context)];
  return modelClaims(context);
}

/** The same facts that `check` reads.  */
function modelClaims(context: PlanContext): Claim[] {
  const excused = ownershipOf(context)
    .filter(({ role }) => role === 'startup')
    .map(({ owner }) => owner.text);
  return writersByDomain(context).flatMap(([first, ...others]) => {
    if (!first || HEDGED.test(first.text)) return [];
    const { domain, owner, text, mode } = first;
    const rival = others.find((other) => !sameParty(other.owner, owner));
    return {
      limit: rival
        ? `the plan lets ${quote(rival.owner.text)} write it too`
        : mode && `the plan says so only for ${quote(mode.text)}`,
      span: domain,
      state: domain.text,
      owner: owner.text,
      excused,
      saysWriter: WRITING.test(text),
      isAim: /^make\b/i.test(text) && !isTicked(around(context.plan.passages, first.start)?.item?.box),
    };
  });
}

function matrixClaims(context: PlanContext): Claim[] {
  return matrixOf(context).rows.flatMap(({ names, variable, owners: [owner, ...others], fields }) => {
    if (!owner || others.length > 0) return [];
    // "`a` and `b` in Store" says which `a` is meant.
    const holder = / in ([\w$-]+)/.exec(variable)?.[1];
    return names.map((name) => ({
      span: fields.variable,
      state: holder && !name.includes(holder) ? `${holder}.${name}` : name,
      owner,
      excused: [],
      saysWriter: false,
      isAim: false,
    }));
  });
}

function roadmapClaims(context: PlanContext): Claim[] {
  return roadmapOf(context).flatMap(({ assignments, item }) =>
    assignments.flatMap(({ row, owners: [owner, ...others], start, end }) => {
      const [state, ...more] = row.names;
      if (!owner || !state || others.length + more.length > 0) return [];
      return { span: { start, end }, state, owner, excused: [], saysWriter: true, isAim: !isTicked(item?.box) };
    }),
  );
}
