import { around } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import { flatMap } from '../../../document/lists';
import { clausesOf } from '../../../language/clauses';
import {
  entriesAt,
  factIn,
  isStatement,
  perEntry,
  phraseIn,
  type Content,
  type Draft,
  type Entry,
} from '../../../language/entries';
import { anyOf, HISTORY, isBlank, members, NEGATION, upTo, type Words } from '../../../language/words';
import { claimsInProse } from './ownership-prose';
import { claimsInRow, layoutOf, NAMES_NOBODY, writerCells } from './ownership-table';
import { settingOf, type Claim } from './roles';
import { entriesFor, statefulSections, statementsOf } from './sections';
import type { OwnershipFact, Phrase, Role } from './types';

export const HEDGED = anyOf('if|whether|would|could|might|except|unless|apart from|rejected|alternatives?');
const WRITING = /\b(?:own(?:s|ed|er)|(?:over|re)?writ(?:es?|er|ten)|mutat\w+|directly)\b/i;
const isSetAside = ({ frames }: Content): boolean =>
  frames.some(({ text }) => HISTORY.test(text) || /\b(?:not|never|no|rejected|alternatives?)\b[^.]{0,30}$/i.test(text));

const read = perEntry((content) => {
  const { sentences, cells, frames, notation } = content;
  const setting = settingOf(frames, { notation });
  const claims = isSetAside(content)
    ? []
    : cells.length > 0
      ? claimsInRow(cells, setting)
      : claimsInProse(sentences, setting);
  // A label answers for its role even with "none".
  const statements = statementsOf(content).map((each) => ({
    ...each,
    role: settingOf(each.labels, { notation }).role,
  }));
  const { role: roleCell, remarks } = layoutOf(cells, setting);
  const isSkipped = ({ body, role }: (typeof statements)[number]): boolean =>
    !role &&
    !claims.some(({ statement }) => statement === body) &&
    !HISTORY.test(body.text) &&
    !NEGATION.test(body.text);
  // A lone word in a column that we do not know may be a party in a further role.
  const hasStranger = !roleCell && remarks.some(({ words }) => /^\p{L}\S*$/u.test(words.text));
  const isUnread = cells.length > 0 ? claims.length === 0 || hasStranger : statements.some(isSkipped);
  const isBare = (body: Words): boolean =>
    !clausesOf(body)[0]?.verb || claims.every(({ owners }) => owners.length === 0);
  const answers =
    cells.length > 0
      ? writerCells(cells, setting).map(({ words }) => words)
      : statements.slice(0, 1).flatMap(({ role, body }) => (role === 'steady-state' && isBare(body) ? body : []));
  const names = claims.flatMap(({ owners, domains }) => [...owners, ...domains]);
  const gaps = (isSetAside(content) ? [] : answers)
    .filter(({ text }) => !NAMES_NOBODY.test(text) && !HISTORY.test(text))
    .flatMap((words) => members(upTo(words, /[,;:.] | (?:for|of|in|on|via|when|while|[—–-]) /)))
    .filter(({ text }) => !isBlank(text) && !names.some((name) => text.includes(name.text)));
  return { claims, gaps, isUnread, labelled: statements.flatMap(({ role }) => role ?? []) };
});

function factsOf(entry: Entry, claims: readonly Draft<Claim>[]): OwnershipFact[] {
  const facts: OwnershipFact[] = [];
  for (const { statement, owners, domains, mode, role, basis, isDoubtful } of claims) {
    const { start, end, text } = factIn(entry, statement);
    const limit = mode && phraseIn(entry, mode);
    const states =
      domains.length > 0 || entry.introduces ? domains.map((words) => phraseIn(entry, words)) : [undefined];
    for (const owner of owners.map((words) => phraseIn(entry, words)))
      for (const domain of states)
        facts.push({ role, basis, isDoubtful, owner, domain, mode: limit, start, end, text });
  }
  return facts;
}

/** Who writes, mirrors, commands and caches what, from the ownership section of a plan of any kind. */
export const ownershipOf: (context: PlanContext) => readonly OwnershipFact[] = perContext((context) =>
  flatMap(entriesFor(context, 'ownership'), (entry) => factsOf(entry, read(entry).claims)),
);

/** Words that stand where a writer belongs, and from which no party could be read. */
export const unreadWriters = (context: PlanContext): Phrase[] =>
  entriesFor(context, 'ownership').flatMap((entry) =>
    entry.introduces ? [] : read(entry).gaps.map((words) => phraseIn(entry, words)),
  );

/** An owner for one mode "only" leaves the state without one for the rest of the time. */
export const isException = ({ role, mode, text }: OwnershipFact): boolean =>
  role === 'steady-state' &&
  mode !== undefined &&
  /\b(?:mode only|only (?:in|while|during)|instead|there)\b/i.test(text);

/** The roles that the section answers for, and whether some statement of it gave no fact. */
export function rolesOf(context: PlanContext): { readonly roles: ReadonlySet<Role>; readonly hasUnread: boolean } {
  const entries = entriesFor(context, 'ownership').filter(isStatement).map(read);
  const roles = [
    ...ownershipOf(context).flatMap((claim) => (isException(claim) ? [] : claim.role)),
    ...entries.flatMap(({ labelled }) => labelled),
  ];
  return { roles: new Set(roles), hasUnread: entries.some(({ isUnread }) => isUnread) };
}

/** Not every "only": "only writes it on a seek" limits the occasion. */
const EXCLUSIVE = /^only |\b(?:alone|sole(?:ly)?|exclusive(?:ly)?|(?:only|single) (?:owner|writer|by|\w+ by))\b/i;
/** The verbs of writing that are not also said of bringing a copy up to date. */
const CHANGING = anyOf(
  String.raw`(?:correct|adjust|edit|patch|amend|alter|increment|decrement|rewind|reorder)(?:s|ed)?|(?:advanc|overrid)e[sd]?|modif(?:y|ies|ied)`,
);
const UPDATING = anyOf('updates?|sets?');
const speaksOfWriting = perInline(({ text }) => [WRITING, CHANGING, UPDATING].some((verbs) => verbs.test(text)));

const readElsewhere = perEntry((content) => {
  const writes = (text: string): boolean =>
    WRITING.test(text) ||
    CHANGING.test(text) ||
    (UPDATING.test(text) && /^(?:let|have) |\b(?:also|too|itself|its own)\b/i.test(text));
  const plain = content.sentences.filter(
    ({ body }) => writes(body.text) && !HEDGED.test(body.text.replace(/ if .*/, '')),
  );
  const claims = isSetAside(content)
    ? []
    : plain.flatMap((sentence) => claimsInProse([{ ...sentence, label: undefined }], {}));
  return claims.filter(({ role, isDoubtful }) => role === 'steady-state' && !isDoubtful);
});

/** These describe the design. A summary tells of the fault as well, and a test or a ban of what must not be. */
export const DESIGN = [
  'allowed-triggers',
  'cache-reconnect',
  'effect-audit',
  'key-changes',
  'positive-invariants',
  'assumptions',
];

/** Writers that the other sections of the design name. In any further section, it has to say "alone", "only" or the like. */
export const writersElsewhere: (context: PlanContext) => readonly OwnershipFact[] = perContext((context) => {
  const { plan } = context;
  const model = statefulSections(context, 'ownership');
  const design = statefulSections(context, ...DESIGN).toSorted((a, b) => a.start - b.start);
  const passages = plan.passages.filter(({ inline, start }) => speaksOfWriting(inline) && !around(model, start));
  return entriesAt(passages, plan.root)
    .flatMap((entry) => factsOf(entry, readElsewhere(entry)))
    .map((fact) => ({ ...fact, elsewhere: EXCLUSIVE.test(fact.text) ? ('sole' as const) : ('passing' as const) }))
    .filter(({ elsewhere, start }) => elsewhere === 'sole' || around(design, start));
});
