import { perText } from '../../../base/per-text';
import { around } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { flatMap } from '../../../document/lists';
import { spacedOut } from '../../../language/assertions';
import { clausesOf, type Clause } from '../../../language/clauses';
import { factIn, perEntry, phraseIn, type Cell, type Content, type Draft, type Entry } from '../../../language/entries';
import { coreOf, termSet, termsOf } from '../../../language/terms';
import {
  anyOf,
  cut,
  HISTORY,
  isBlank,
  members,
  NEGATION,
  present,
  slice,
  upTo,
  withoutArticle,
  type Words,
} from '../../../language/words';
import { entriesFor, statefulSections, statementsOf, type Statement } from './sections';
import { FORBIDS } from './trigger-pairing';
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
/** Denies the list that follows, though not the verb: "runs once, with no dependency on". */
const RULES_OUT =
  /\b(?:no|not|never|nor|without|zero|free (?:of|from)|rather than|instead of) (?:(?!but|and|only)[\w-]+ ){1,5}$/i;
/** Tells of a dependency that goes, or warns of one. */
const NOT_PLANNED = anyOf(
  HISTORY.source,
  String.raw`bug|^risk\w*|avoid|remov\w+|drop\w*|loses|old|former|current deps|(?<=\()before|go(?:es)? from`,
);
/** A read that does not run the effect again. */
const UNTRACKED = anyOf('(?:through|via|from|in) (?:a |the )?ref|once|snapshot of|getState');
const ADDS = /(?:^|, |: )(?:we |also )?add /i;
export const NAMES_AN_EFFECT = /\b(?:[Ee]ffects?|[Ss]ubscriptions?|[Oo]bservers?|use[A-Z]\w+)\b/;

/** "Call it from the seal callback (mode-entry only)" has no subject, and names its effect all the same. */
function effectIn(words: Words): Words | undefined {
  const match = /(?:[\w-]+ )?(?:effect|callback|handler|subscription|observer)\b/.exec(words.text);
  return match ? slice(words, match.index, match.index + match[0].length) : undefined;
}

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

/** "Add `status` to the dependencies of the join effect". Of a longer phrase we cannot tell what goes where. */
function addedIn(statement: Words): Found | undefined {
  const added = /\bdep(?:s|endenc\w+)\b/.test(statement.text) ? cut(statement, ADDS)?.after : undefined;
  const place = added && cut(added, / (?:to|as) (?:the |a |its )?(?:dep\w+(?: array| list)? (?:of|for|in) )?/);
  if (!place || place.before.text.split(' ').length > 4) return undefined;
  const name = withoutArticle(upTo(place.after, /'s | dep| in | so |, /));
  return { name, policy: undefined, ...listed(place.before), statement };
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

  const added = addedIn(body);
  if (added) return [added];

  return clausesOf(body).flatMap((clause, index): Found[] => {
    const { whole, verb, negated, passive } = clause;
    const bare = verb ? undefined : cut(upTo(whole, / \(/), LIST);
    if (!verb && group && index === 0 && !bare) {
      const names = members(upTo(whole, /,? (?:which|because|since) /));
      last = names.at(-1);
      // Under a ban, an aside may list what is banned.
      const aside = (name: Words): Words | undefined =>
        group === 'must-not-mirror' ? undefined : cut(name, / \((?:deps:? |(?:depends|keyed) on )?/)?.after;
      const own = { policy: group, statement: body };
      return names.map((name) => ({ ...own, name: withoutArticle(upTo(name, / \(/)), ...listed(aside(name)) }));
    }
    const agent = passive ? cut(clause.rest, /\bby /)?.after : undefined;
    const own = agent ?? (verb ? clause.subject : bare && present(upTo(bare.before, / ?(?:→|->)|, /)));
    const name =
      !own ||
      (!verb && isBlank(own.text)) ||
      MODE_ENTRY.test(own.text) ||
      /^(?:its?|their|this|that|both|(?:the )?(?:deps|dependencies)$)\b/i.test(own.text)
        ? (last ?? effectIn(whole))
        : own;
    last = name;
    const list = verb ? listIn(clause) : (bare?.after ?? (index === 0 && !policyNamed(whole.text) ? whole : undefined));
    const { dependencies, banned } = listed(list);
    const isRuledOut = list && RULES_OUT.test(whole.text.slice(0, list.from - whole.from));
    const lists =
      negated || isRuledOut
        ? { dependencies: [], banned: [...dependencies, ...(negated ? banned : [])] }
        : { dependencies: !verb || clause.isWhole || banned.length > 0 ? dependencies : [], banned };
    const stated = policyNamed((negated || isRuledOut ? whole : upTo(whole, EXCLUSION)).text);
    const policy = group ?? (stated === 'may-mirror' && !clause.modal ? undefined : stated);
    const names = !name || !(list || policy) ? [] : negated || clause.modal ? members(name) : [name];
    return names.map((one) => ({ name: withoutArticle(one), policy, ...lists, statement: body }));
  });
}

const EFFECT_COLUMN = /\b(?:effect|subscription|observer|callback|hook|listener)s?$/i;
const LIST_COLUMN = anyOf(String.raw`dep(?:s|end\w*)|(?:re-?)?runs?|fires|inputs|reads|watches|keyed|triggered`);
const YES_OR_NO = /^(?:yes|no|never|may|must|allowed|forbidden)\b|^\W+$/i;

function inRow({ cells, frames }: Content): Found[] {
  const name = cells.find(({ column }) => EFFECT_COLUMN.test(column.text)) ?? cells[0];
  if (!name) return [];
  const current = cells.filter(({ column }) => !NOT_PLANNED.test(column.text));
  const isBan = ({ column }: Cell): boolean => FORBIDS.test(column.text);
  const answer = current.find(({ column, words }) => MIRRORED.test(column.text) && YES_OR_NO.test(words.text));
  const others = current.filter((cell) => cell !== answer);
  const lists = others.filter((cell) => cell !== name && LIST_COLUMN.test(cell.column.text));
  const allowed = lists.filter((cell) => !isBan(cell)).map(({ words }) => listed(words));
  const banned = lists.flatMap((cell) => listed(cell.words)[isBan(cell) ? 'dependencies' : 'banned']);
  const stated = [...others.map(({ words }) => words), ...frames].map(({ text }) => policyNamed(text)).find(Boolean);
  const own = { name: withoutArticle(name.words), statement: name.words, dependencies: [], banned: [] };
  const row = { ...own, policy: stated, dependencies: allowed.flatMap((list) => list.dependencies), banned };
  if (!answer) return [row];
  const saysYes = /^(?:yes|may(?! not)|allowed)\b|[✅✓✔]/i.test(answer.words.text) !== isBan(answer);
  return [row, { ...own, policy: saysYes ? 'may-mirror' : 'must-not-mirror' }];
}

const read = perEntry((content): Found[] => {
  if (content.cells.some(({ field }) => !field)) return inRow(content);
  const found: Found[] = [];
  for (const statement of statementsOf(content)) found.push(...inStatement(statement, found.at(-1)));
  return found;
});

function factsOf(entry: Entry, found: readonly Found[]): EffectFact[] {
  return found.map(({ statement, name, policy, dependencies, banned }) => ({
    name: phraseIn(entry, name),
    policy,
    dependencies: dependencies.map((words) => phraseIn(entry, words)),
    banned: banned.map((words) => phraseIn(entry, words)),
    ...factIn(entry, statement),
  }));
}

/** Each mention of an effect in the audit and among the key changes, which hold the audit in the ten-part outline. */
export const effectsOf: (context: PlanContext) => readonly EffectFact[] = perContext((context) => {
  const audited = flatMap(entriesFor(context, 'effect-audit'), (entry) =>
    factsOf(entry, entry.introduces ? [] : read(entry)),
  );
  const audits = statefulSections(context, 'effect-audit');
  const changed = flatMap(entriesFor(context, 'key-changes'), (entry) => {
    const found = entry.introduces || around(audits, entry.span.start) ? [] : read(entry);
    // Among the changes, a sentence without a policy may describe the dependency that is to go.
    const isFiled = entry.passages.slice(1).some(({ inline }) => NAMES_AN_EFFECT.test(inline.text));
    const isPlanned = ({ name, policy, statement: { text } }: Found): boolean =>
      policy !== undefined ||
      ADDS.test(text) ||
      ((entry.width > 0 || NAMES_AN_EFFECT.test(name.text)) &&
        (isFiled || /^(?:make|let|have) |\b(?:also|will|now)\b/i.test(text)));
    return found.some(isPlanned) ? factsOf(entry, found) : [];
  });
  return [...audited, ...changed].sort((a, b) => a.start - b.start);
});

export const EFFECT_WORDS = termSet('effect hook subscription observer callback listener use');
const spelt = perText((name) => spacedOut(name.replace(/ (?:in|at) \S*[/.]\S+.*| \(.*/, '')));
export const effectName = ({ name }: EffectFact): string => spelt(name.text);
/** Equal for two mentions of one effect. */
export const effectTerms = (effect: EffectFact): readonly string[] => coreOf(termsOf(effectName(effect)), EFFECT_WORDS);
export const isGuarded = ({ policy }: EffectFact): boolean => policy === 'mode-entry' || policy === 'must-not-mirror';
