// Where a plan says that one party alone owns a piece of state.
import type { PlanContext } from '../../../core/types';
import { matrixOf, roadmapOf } from '../../../methods/audit/facts';
import { ownershipOf } from '../../../methods/stateful/facts';
import { entriesUnder, perEntry, phraseIn } from '../../../language/entries';
import { sameParty } from '../../../methods/stateful/facts/names';
import { claimsInProse } from '../../../methods/stateful/facts/ownership-prose';
import { HISTORY, slice } from '../../../language/words';
import { writersByDomain } from '../../../methods/stateful/facts/writers';
import type { Span } from '../../../document/model';
import { contains } from '../../../base/spans';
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
}

/** Not every "only": "only writes it on a seek" limits the occasion. */
const EXCLUSIVE = /^only |\b(?:alone|sole(?:ly)?|exclusive(?:ly)?|(?:only|single) (?:owner|writer|by|\w+ by))\b/i;
const MAKES_SOLE_OWNER =
  /^make (?:the )?([\w. -]{1,60}) the (?:only|sole|single) (?:owner|writer) of (?:the )?([\w. -]{1,60}?)(?=$|[,;] | (?:and|so|by) )/i;
const OWNING = /\b(?:own|writ)\w*/i;
const WRITING = /\bwrit/i;
const HEDGED = /\b(?:if|whether|would|could|might|except|unless|apart from|rejected|alternatives?)\b/i;

export function claimsOf(context: PlanContext): Claim[] {
  if (context.kind === 'audit') return [...matrixClaims(context), ...roadmapClaims(context)];
  const stated = ownershipOf(context);
  const elsewhere = proseClaims(context).filter(({ span }) => !stated.some((fact) => contains(fact, span)));
  return [...modelClaims(context), ...elsewhere];
}

/** State that the plan hands over in some mode has no sole owner. */
function modelClaims(context: PlanContext): Claim[] {
  const excused = ownershipOf(context)
    .filter(({ role }) => role === 'startup')
    .map(({ owner }) => owner.text);
  return writersByDomain(context).flatMap(([first, ...others]) => {
    if (!first || first.mode || HEDGED.test(first.text)) return [];
    if (others.some(({ owner }) => !sameParty(owner, first.owner))) return [];
    const { domain, owner, text } = first;
    return {
      span: domain,
      state: domain.text,
      owner: owner.text,
      excused,
      saysWriter: WRITING.test(text),
      isAim: false,
    };
  });
}

const soleOwners = perEntry(({ sentences, frames }) => {
  if (frames.some(({ text }) => HISTORY.test(text) || HEDGED.test(text))) return [];
  const plain = sentences.filter(
    ({ body: { text } }) => EXCLUSIVE.test(text) && OWNING.test(text) && !HEDGED.test(text),
  );
  const stated = claimsInProse(plain, {}).flatMap(({ role, mode, owners: [owner, ...others], domains, statement }) =>
    role === 'steady-state' && !mode && owner && others.length === 0
      ? domains.map((domain) => ({ owner: owner.text, domain, statement, isTask: false }))
      : [],
  );
  const tasks = plain.flatMap(({ body }) => {
    const [match, owner, state] = MAKES_SOLE_OWNER.exec(body.text) ?? [];
    if (!match || !owner || !state) return [];
    return { owner, domain: slice(body, match.length - state.length, match.length), statement: body, isTask: true };
  });
  return [...stated, ...tasks];
});

/** Outside an ownership section, a sentence counts only if it says "alone", "only" or the like. */
function proseClaims({ plan }: PlanContext): Claim[] {
  return entriesUnder(plan, [plan.root]).flatMap((entry) =>
    soleOwners(entry).map(({ owner, domain, statement, isTask }) => ({
      span: phraseIn(entry, domain),
      state: domain.text,
      owner,
      excused: [],
      saysWriter: WRITING.test(statement.text),
      isAim: isTask && !isTicked(entry.passages[0]?.item?.box),
    })),
  );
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
