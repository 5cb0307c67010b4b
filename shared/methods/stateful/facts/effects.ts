import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { flatMap } from '../../../document/lists';
import { clausesOf, type Clause } from '../../../language/clauses';
import { factIn, perEntry, phraseIn, type Cell, type Content, type Draft } from '../../../language/entries';
import {
  anyOf,
  cut,
  HISTORY,
  isBlank,
  members,
  NEGATION,
  present,
  upTo,
  withoutArticle,
  type Words,
} from '../../../language/words';
import { entriesFor, statefulSections, statementsOf, type Statement } from './sections';
import type { Effect, EffectFact, EffectPolicy } from './types';

type Found = Draft<Effect<Words>>;

const MODE_ENTRY = anyOf(
  'mode[- ]entry|entry[- ]only|on (?:mode )?(?:entry|entering|mount)|(?:runs?|fires?) (?:only )?once|once per',
);
const MIRRORED = /\bmirror/i;
const LIST =
  /\b(?:deps|dependenc(?:y|ies)(?: array| list|(?! array| list)))(?: (?:is|are|of))?:? (?:only |just )?|\b(?:keyed|depending|dependent) (?:only )?(?:on|by) |(?=\[)/i;
/** Where a list of dependencies turns into a list of what is left out. */
const EXCLUSION =
  /,? \(?(?:and |but )?(?:on )?(?:not|never|no|nothing|without|rather than|instead of|excluding|except)\b/i;
/** Tells of a dependency that goes, or warns of one. */
const NOT_PLANNED = anyOf(
  HISTORY.source,
  String.raw`bug|^risk\w*|avoid|remov\w+|drop\w*|loses|old|former|current deps|(?<=\()before|go(?:es)? from`,
);
/** A read that does not run the effect again. */
const UNTRACKED = anyOf('(?:through|via|from|in) (?:a |the )?ref|once|snapshot of|getState');
const NAMES_AN_EFFECT = /\b(?:[Ee]ffects?|[Ss]ubscriptions?|[Oo]bservers?|use[A-Z]\w+)\b/;

function policyNamed(text: string): EffectPolicy | undefined {
  if (MODE_ENTRY.test(text)) return 'mode-entry';
  if (!MIRRORED.test(text) || !/\b(?:depend|deps|read|use|watch|follow|allowed|ok|fine|free|independent)/i.test(text))
    return undefined;
  return NEGATION.test(text) || /\b(?:independent|free of)\b/i.test(text) ? 'must-not-mirror' : 'may-mirror';
}

function listed(words: Words | undefined): Pick<Found, 'dependencies' | 'banned'> {
  // Of "`[a, b]` → `[a]`", the last is the plan.
  const list = words && (cut(words, /^.{0,200}\[/)?.after ?? words);
  if (!list || isBlank(list.text)) return { dependencies: [], banned: [] };
  const exclusion = cut(list, EXCLUSION);
  const named = (some: Words | undefined): Words[] =>
    some ? members(upTo(some, /\]|(?<!\([^()]{0,80})\)|,? and the (?:\S+ ){1,3}effect\b/)).map(withoutArticle) : [];
  return { dependencies: named(exclusion?.before ?? list), banned: named(exclusion?.after) };
}

/** What a clause says that an effect reads or depends on. In the passive, that is its subject. */
function listIn({ verb, base, rest, whole, passive, subject }: Clause): Words | undefined {
  const list = cut(whole, LIST)?.after;
  const depends = (verb === 'depend' && base !== 'listen') || ['read', 'watch', 'observe', 'fire'].includes(base);
  if (list || !depends || UNTRACKED.test(rest.text)) return list;
  if (passive && /\bby /.test(rest.text)) return subject;
  if (base === 'list' || base === 'include') return upTo(rest, / (?:in|among|as) /);
  return (
    cut(rest, /\b(?:on|upon|to|by|when|whenever) /)?.after ?? (base === 'run' || base === 'fire' ? undefined : rest)
  );
}

function inStatement({ body, labels, field }: Statement, previous: Found | undefined): Found[] {
  if ([body, ...labels].some(({ text }) => NOT_PLANNED.test(text) && !text.includes(';'))) return [];
  const group = (field as EffectPolicy | undefined) ?? labels.map(({ text }) => policyNamed(text)).find(Boolean);
  const isList = /^(?:deps|dependencies|depends on)$/i.test(labels[0]?.text ?? '');
  // "Join effect (mode entry only)" gives a name and its policy.
  const titles = labels
    .slice(isList ? 1 : 0)
    .map((label) => (NAMES_AN_EFFECT.test(label.text) ? upTo(label, / \(/) : label));
  let last =
    (field && titles.length === 1 ? undefined : titles.find(({ text }) => !policyNamed(text))) ?? previous?.name;
  const opened = isList ? body : cut(body, /^(?:deps|dependencies): /i)?.after;
  if (opened && last) return [{ name: last, policy: group, ...listed(opened), statement: body }];

  // "Extract `useJoin` (mode-entry only, deps `[room]`)".
  const aside = cut(body, /(?<=\buse[A-Z]\w{1,60}) \((?=(?:mode[- ])?entry)/);
  if (aside && aside.after.text.indexOf(')') === aside.after.text.length - 1 && !aside.after.text.includes('('))
    return [
      {
        name: cut(aside.before, /(?=use[A-Z]\w+$)/)?.after ?? aside.before,
        policy: 'mode-entry',
        ...listed(cut(aside.after, LIST)?.after),
        statement: body,
      },
    ];

  return clausesOf(body).flatMap((clause, index): Found[] => {
    const { whole, verb, negated, passive } = clause;
    const bare = verb ? undefined : cut(upTo(whole, / \(/), LIST);
    if (!verb && group && index === 0 && !bare) {
      const names = members(upTo(whole, /,? (?:which|because|since) /));
      last = names.at(-1);
      // Under a ban, an aside may list what is banned.
      const aside = (name: Words): Words | undefined =>
        group === 'must-not-mirror' ? undefined : cut(name, / \((?:deps:? |(?:depends|keyed) on )?/)?.after;
      return names.map((name) => ({
        name: withoutArticle(upTo(name, / \(/)),
        policy: group,
        ...listed(aside(name)),
        statement: body,
      }));
    }
    const agent = passive ? cut(clause.rest, /\bby /)?.after : undefined;
    const own = agent ?? (verb ? clause.subject : bare && present(upTo(bare.before, / ?(?:→|->)|, /)));
    const name =
      !own ||
      MODE_ENTRY.test(own.text) ||
      /^(?:its?|their|this|that|both|(?:the )?(?:deps|dependencies)$)\b/i.test(own.text)
        ? last
        : own;
    last = name;
    const list = verb ? listIn(clause) : (bare?.after ?? (index === 0 && !policyNamed(whole.text) ? whole : undefined));
    const { dependencies, banned } = listed(list);
    const lists = negated
      ? { dependencies: [], banned: [...dependencies, ...banned] }
      : { dependencies: !verb || clause.isWhole || banned.length > 0 ? dependencies : [], banned };
    const stated = policyNamed((negated ? whole : upTo(whole, EXCLUSION)).text);
    const policy = group ?? (stated === 'may-mirror' && !clause.modal ? undefined : stated);
    const names = !name || !(list || policy) ? [] : negated || clause.modal ? members(name) : [name];
    return names.map((one) => ({ name: withoutArticle(one), policy, ...lists, statement: body }));
  });
}

function inRow({ cells, frames }: Content): Found[] {
  const name =
    cells.find(({ column }) => /\b(?:effect|subscription|observer|callback|hook|listener)s?$/i.test(column.text)) ??
    cells[0];
  const others = cells.filter((cell) => cell !== name && !NOT_PLANNED.test(cell.column.text));
  const isBan = ({ column }: Cell): boolean => NEGATION.test(column.text) || /forbidden|banned/i.test(column.text);
  const answer = others.find(
    ({ column, words }) =>
      MIRRORED.test(column.text) && /^(?:yes|no|never|may|must|allowed|forbidden)\b|^\W+$/i.test(words.text),
  );
  const lists = others.filter(
    (cell) =>
      cell !== answer &&
      /\b(?:dep(?:s|end\w*)|(?:re-?)?runs?|fires|inputs|reads|watches|keyed|triggered)\b/i.test(cell.column.text),
  );
  const allowed = lists.filter((cell) => !isBan(cell)).map(({ words }) => listed(words));
  const banned = [
    ...lists.filter(isBan).flatMap(({ words }) => listed(words).dependencies),
    ...allowed.flatMap((list) => list.banned),
  ];
  const stated = [...others.filter((cell) => cell !== answer).map(({ words }) => words), ...frames]
    .map(({ text }) => policyNamed(text))
    .find(Boolean);
  if (!name) return [];
  const own = { name: withoutArticle(name.words), statement: name.words };
  const saysYes = answer && /^(?:yes|may(?! not)|allowed)\b|[✅✓✔]/i.test(answer.words.text) !== isBan(answer);
  return [
    { ...own, policy: stated, dependencies: allowed.flatMap((list) => list.dependencies), banned },
    ...(answer
      ? [
          {
            ...own,
            policy: saysYes ? ('may-mirror' as const) : ('must-not-mirror' as const),
            dependencies: [],
            banned: [],
          },
        ]
      : []),
  ];
}

const read = perEntry((content): Found[] => {
  if (content.cells.some(({ field }) => !field)) return inRow(content);
  const found: Found[] = [];
  for (const statement of statementsOf(content)) found.push(...inStatement(statement, found.at(-1)));
  return found;
});

/** Each mention of an effect in the audit. The ten-part outline has no such section, so there the key changes may hold it. */
export const effectsOf: (context: PlanContext) => readonly EffectFact[] = perContext((context) => {
  const hasAudit = statefulSections(context, 'effect-audit').length > 0;
  return flatMap(entriesFor(context, hasAudit ? 'effect-audit' : 'key-changes'), (entry) => {
    const found = entry.introduces ? [] : read(entry);
    // Among the changes, a sentence without a policy may describe the dependency that is to go.
    const isFiled = entry.passages.slice(1).some(({ inline }) => NAMES_AN_EFFECT.test(inline.text));
    const audits = ({ name, policy, statement }: Found): boolean =>
      (entry.width > 0 || NAMES_AN_EFFECT.test(name.text)) &&
      (policy !== undefined || isFiled || /^(?:deps:? )?\[[^[]*$/.test(statement.text));
    return (hasAudit || found.some(audits) ? found : []).map(({ statement, name, policy, dependencies, banned }) => ({
      name: phraseIn(entry, name),
      policy,
      dependencies: dependencies.map((words) => phraseIn(entry, words)),
      banned: banned.map((words) => phraseIn(entry, words)),
      ...factIn(entry, statement),
    }));
  });
});
