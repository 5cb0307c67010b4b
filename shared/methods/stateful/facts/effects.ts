import type { PlanContext } from '../../../core/types';
import { perContext } from '../../../core/per-context';
import { clausesOf, type Clause } from '../../../language/clauses';
import { factIn, perEntry, phraseIn, type Cell, type Draft, type Entry } from '../../../language/entries';
import { entriesFor, statefulSections } from './sections';
import type { Sentence } from '../../../language/sentences';
import type { Effect, EffectFact, EffectPolicy } from './types';
import {
  anyOf,
  cut,
  isBlank,
  members,
  NEGATION,
  present,
  slice,
  upTo,
  withoutArticle,
  HISTORY,
  type Words,
} from '../../../language/words';

type Found = Draft<Effect<Words>>;

const MODE_ENTRY = anyOf(
  String.raw`mode[- ]entry|entry[- ]only|on (?:mode )?entry|on entering|(?:runs?|fires?) (?:only )?once|on mount|once per`,
);
const MIRRORED = anyOf(String.raw`mirror\w*`);
const DEPENDS = anyOf(String.raw`depend\w*|deps|read\w*|use|watch\w*|follow\w*|allowed|ok|fine|free of|independent`);
const DEPENDENCY_LIST =
  /\b(?:deps|dependenc(?:y|ies)(?: array| list|(?! array| list)))(?: (?:is|are|of))?:? (?:only |just )?|\b(?:keyed|depending|dependent) (?:only )?(?:on|by) /i;
/** Where a list of dependencies turns into a list of what is left out. */
const EXCLUSION =
  /,? \(?(?:and |but )?(?:not|never|no longer|no|nothing|without|rather than|instead of|excluding|except)\b/i;
/** Tells of a dependency that goes, or warns of one. */
const NOT_PLANNED = anyOf(
  HISTORY.source,
  '(?:the|this) (?:bug|fault|cause|loop we)|^risk\\w*|to avoid',
  '^remove|(?:removes|drops|loses) (?:its|the) dependenc(?:y|ies)',
);
const FORMER_COLUMN = anyOf(HISTORY.source, 'old|current|before|existing|removed|dropped|risky');
const READ_ONCE = anyOf('once (?:at|on)|snapshot of|getState');
const REMOVED = anyOf(String.raw`remov\w+|drop\w*|loses|(?:through|via|from|in) (?:a |the )?ref|was|were|would`);

function policyNamed(text: string): EffectPolicy | undefined {
  if (MODE_ENTRY.test(text)) return 'mode-entry';
  if (!MIRRORED.test(text) || !DEPENDS.test(text)) return undefined;
  return NEGATION.test(text) || /\b(?:independent|free of)\b/i.test(text) ? 'must-not-mirror' : 'may-mirror';
}

function dependenciesIn(list: Words | undefined): Pick<Found, 'dependencies' | 'banned'> {
  if (!list || isBlank(list.text)) return { dependencies: [], banned: [] };
  const changed = cut(list, /(?<=\] (?:to|→|->)) (?=\[)/)?.after;
  if (changed) return dependenciesIn(changed);
  const bracketed = list.text.startsWith('[') ? cut(slice(list, 1), /\]/) : undefined;
  if (bracketed) return { ...dependenciesIn(bracketed.after), dependencies: members(bracketed.before) };
  const exclusion = cut(list, EXCLUSION);
  const named = (words: Words | undefined): Words[] => (words ? members(words).map(withoutArticle) : []);
  return {
    dependencies: named(upTo(exclusion?.before ?? list, /,? and the (?:\S+ ){1,3}effect\b/)).filter(
      ({ text }) => !REMOVED.test(text),
    ),
    banned: named(exclusion?.after),
  };
}

function listIn({ verb, base, rest, whole }: Clause): Words | undefined {
  const listed = cut(whole, DEPENDENCY_LIST)?.after;
  if (listed) return listed;
  // Subscribing to a report is how state gets mirrored. It does not run the effect again.
  if (base === 'listen') return undefined;
  if (verb !== 'depend' && !['read', 'watch', 'observe', 'fire', 'trigger'].includes(base)) return undefined;
  if ((REMOVED.test(rest.text) && verb === 'read') || READ_ONCE.test(rest.text)) return undefined;
  if (base === 'list' || base === 'include') return upTo(rest, / (?:in|among|as) /);
  const after = cut(rest, /\b(?:on|upon|to|by|when|whenever) /)?.after;
  return base === 'run' || base === 'fire' ? after : (after ?? rest);
}

/** "`useJoin` → `[room]` → entry only", "Join effect (entry only): `[room]`". */
function inTerse(
  body: Words,
  label: Words | undefined,
  group: EffectPolicy | undefined,
  topic: Words | undefined,
): Found | undefined {
  const list = cut(body, /(?:^| ?(?:→|->) ?|^deps:? )(?=\[)/);
  if (!list || list.after.text.lastIndexOf('[') > 0 || list.before.text.split(' ').length > 3) return undefined;
  const titled = label && present(cut(label, / \(/)?.before);
  const name = present(list.before) ?? titled ?? topic;
  const policy = group ?? policyNamed(list.after.text);
  return name && { name: withoutArticle(name), policy, ...dependenciesIn(list.after), statement: body };
}

const NAMES_AN_EFFECT = /\b(?:[Ee]ffects?|[Ss]ubscriptions?|[Oo]bservers?|use[A-Z]\w+)\b/;
const REFERS_BACK = /^(?:(?:mode[- ])?entry[- ]only|its?|their|this|that|both|(?:the )?(?:deps|dependencies)$)\b/i;

/** In "the status is read by the effect", the subject is the dependency. */
function readerIn({ passive, verb, base, rest }: Clause): Words | undefined {
  const isReading = verb === 'depend' || ['read', 'watch', 'observe', 'use'].includes(base);
  const isIndirect = REMOVED.test(rest.text) || READ_ONCE.test(rest.text);
  return passive && isReading && !isIndirect ? present(cut(rest, /^(?:(?:up)?on )?(?:only )?by /)?.after) : undefined;
}

function inSentence({ label, body }: Sentence, frames: readonly Words[], previous: Found | undefined): Found[] {
  const labels = label ? [label, ...frames] : frames;
  if ([body, ...labels].some(({ text }) => NOT_PLANNED.test(text))) return [];
  const group = labels.map(({ text }) => policyNamed(text)).find(Boolean);
  const isList = label !== undefined && /^(?:deps|dependencies|depends on)$/i.test(label.text);
  const topic =
    labels
      .filter((words) => !(isList && words === label))
      // "Join effect (mode entry only)" gives a name and its policy.
      .map((words) => (policyNamed(words.text) && NAMES_AN_EFFECT.test(words.text) ? upTo(words, / \(/) : words))
      .find(({ text }) => !policyNamed(text)) ?? previous?.name;
  if (isList && topic) return [{ name: topic, policy: group, ...dependenciesIn(body), statement: body }];

  const listed = topic && cut(body, /^(?:deps|dependencies): /i)?.after;
  if (listed) return [{ name: topic, policy: group, ...dependenciesIn(listed), statement: body }];
  const terse = inTerse(body, label, group, topic);
  if (terse) return [terse];

  let last = topic;
  return clausesOf(body).flatMap((clause, index): Found[] => {
    if (!clause.verb && group && index === 0 && !DEPENDENCY_LIST.test(clause.whole.text)) {
      const names = members(upTo(clause.whole, /,? (?:which|because|since) /));
      last = names.at(-1);
      return names.map((name) => ({
        name: withoutArticle(upTo(name, / \(/)),
        policy: group,
        // Under a ban, an aside may list what is banned.
        ...dependenciesIn(group === 'must-not-mirror' ? undefined : cut(name, / \(/)?.after),
        statement: body,
      }));
    }
    const reader = readerIn(clause);
    const own = reader ?? (clause.verb ? clause.subject : present(cut(clause.whole, DEPENDENCY_LIST)?.before));
    const name = !own || REFERS_BACK.test(own.text) ? last : own;
    if (!name) return [];
    last = name;
    const list = clause.verb
      ? ((reader && clause.subject) ?? listIn(clause))
      : (cut(clause.whole, DEPENDENCY_LIST)?.after ??
        (index === 0 && !policyNamed(clause.whole.text) ? clause.whole : undefined));
    const { dependencies, banned } = dependenciesIn(list);
    const lists = clause.negated
      ? { dependencies: [], banned: [...dependencies, ...banned] }
      : { dependencies, banned };
    const stated = policyNamed(upTo(clause.whole, clause.negated ? /$/ : EXCLUSION).text);
    const policy = group ?? (stated === 'may-mirror' && !clause.modal ? undefined : stated);
    const names = clause.negated ? members(name) : [name];
    return list || policy ? names.map((one) => ({ name: withoutArticle(one), policy, ...lists, statement: body })) : [];
  });
}

function inRow(cells: readonly Cell[], frames: readonly Words[]): Found[] {
  const name =
    cells.find(({ column }) => /\b(?:effect|subscription|observer|callback|hook|listener)s?$/i.test(column.text)) ??
    cells[0];
  const others = cells.filter((cell) => cell !== name && !FORMER_COLUMN.test(cell.column.text));
  if (!name) return [];
  const isAnswer = ({ column, words }: Cell): boolean =>
    MIRRORED.test(column.text) && /^(?:yes|no|never|may|must|allowed|forbidden)\b|^\W+$/i.test(words.text);
  const lists = others.filter(
    (cell) =>
      /\bdep(?:s|end\w*)\b|\b(?:re-?runs?|runs|fires|inputs|reads|watches|keyed|triggered)\b/i.test(cell.column.text) &&
      !isAnswer(cell),
  );
  const isBan = ({ column }: Cell): boolean => NEGATION.test(column.text) || /forbidden|banned/i.test(column.text);
  const allowed = lists.filter((cell) => !isBan(cell)).map(({ words }) => dependenciesIn(words));
  const banned = lists.filter(isBan).flatMap(({ words }) => dependenciesIn(words).dependencies);
  const answer = others.find(isAnswer);
  const saysYes = answer && /^(?:yes|may(?! not)|allowed)\b|[✅✓✔]/i.test(answer.words.text) !== isBan(answer);
  const labels = [...others.filter((cell) => cell !== answer).map(({ words }) => words), ...frames];
  const policies = [
    labels.map(({ text }) => policyNamed(text)).find(Boolean),
    answer && (saysYes ? 'may-mirror' : 'must-not-mirror'),
  ] as const;
  const stated = [...new Set(policies.filter((policy) => policy !== undefined))];
  return (stated.length > 0 ? stated : [undefined]).map((policy, index) => ({
    name: withoutArticle(name.words),
    policy,
    dependencies: index > 0 ? [] : allowed.flatMap((list) => list.dependencies),
    banned: index > 0 ? [] : [...banned, ...allowed.flatMap((list) => list.banned)],
    statement: name.words,
  }));
}

const read = perEntry(({ sentences, cells, frames }): Found[] => {
  if (cells.length > 0) return inRow(cells, frames);
  const found: Found[] = [];
  for (const sentence of sentences) found.push(...inSentence(sentence, frames, found.at(-1)));
  return found;
});

/** A sentence without a policy may describe the dependency that is to go. A bare list gives the one that is to be. */
function audits({ name, policy, statement }: Found, isRow: boolean): boolean {
  if (isRow) return policy !== undefined;
  return NAMES_AN_EFFECT.test(name.text) && (policy !== undefined || /^(?:deps:? )?\[[^[]*$/.test(statement.text));
}

/** The ten-part outline has no audit section, so its plans may audit their effects among the key changes. */
function auditEntries(context: PlanContext): Entry[] {
  if (statefulSections(context, 'effect-audit').length > 0) return entriesFor(context, 'effect-audit');
  return entriesFor(context, 'key-changes').filter((entry) =>
    read(entry).some((effect) => audits(effect, entry.width > 0)),
  );
}

/** Each mention of an effect in the audit. One effect may be named several times. */
export const effectsOf: (context: PlanContext) => readonly EffectFact[] = perContext((context) =>
  auditEntries(context).flatMap((entry) =>
    (entry.introduces ? [] : read(entry)).map(({ statement, name, policy, dependencies, banned }) => ({
      name: phraseIn(entry, name),
      policy,
      dependencies: dependencies.map((words) => phraseIn(entry, words)),
      banned: banned.map((words) => phraseIn(entry, words)),
      ...factIn(entry, statement),
    })),
  ),
);
