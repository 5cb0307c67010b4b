import { within } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { writtenPassages, writtenSections } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import { passagesUnder } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import type { Inline, Passage, Plan, Section } from '../../../document/model';
import { headerAbove, isWritten, pointAt, pointsOfBlocks, pointsUnder, type Point } from '../../../document/points';
import { isAsserted } from '../../../language/assertions';
import { clausesOf, type Clause } from '../../../language/clauses';
import { inEnglish } from '../../../language/english';
import { spanOf, type Fact } from '../../../language/entries';
import { recordsFor } from '../../../language/notation';
import { namesIn } from '../../../language/noun-phrases';
import { sentencesIn } from '../../../language/sentences';
import { anyOf, cut, HISTORY, isBlank, members, slice, upTo, type Words } from '../../../language/words';
import { notationFor } from './columns';
import { rowsCalled, rowsNamedIn } from './naming';
import { ownersIn } from './owners';
import type { Assignment, RoadmapStep } from './types';

const ROLE = /(?:^| as )(?:both )?(?:the |its )?(?:\S+ ){0,2}(?:co-?)?(?:owners?|writers?) (?:of|for) /i;
const JOINT_ROLE = / (?:the |both )?(?:joint |shared |co-?)?(?:owners|writers) of /;
const OWNERSHIP = /\b(?:\w+ )?ownership of /i;
const JOINTLY = anyOf('both|each(?<! (?:on|for|at|after|with) each)|also|too|as well|jointly|still|keeps?|continues?');
const ORDINAL = /^(?:first|second|third|fourth|fifth|next|then|last|\w+ly), /i;
const PASSING = anyOf(HISTORY.source, String.raw`until|temporar\w+|for now|meanwhile|during|interim|instead of`);

/** Who is to own what. Writing counts only if it is said to be the one writer's, or two writers'. */
function givenBy(clause: Clause, isCured: boolean): readonly [who: Words | undefined, what: Words | undefined] {
  const { verb, base, subject, rest, passive, whole, modal, tense } = clause;
  const [role, ownership] = [cut(rest, ROLE), cut(rest, OWNERSHIP)];
  const made = /^make /i.test(whole.text) ? cut(slice(whole, 5), JOINT_ROLE) : undefined;
  if (made) return [made.before, made.after];
  if (role && /^(?:be|become|remain|stay|make)$/.test(base) && !role.before.text) return [subject, role.after];
  if (role && (base === 'keep' || base === 'leave')) return [role.before, role.after];
  const goesOn = base === 'keep' ? cut(rest, /^(?:writing|setting|updating|owning) /) : undefined;
  if (goesOn) return [subject, goesOn.after];
  const keepers = base === 'keep' || base === 'leave' ? cut(rest, / with both /) : undefined;
  if (keepers && !isCured) return [keepers.after, keepers.before];
  if (base === 'share' && !ownership && !isCured && JOINTLY.test(whole.text)) return [subject, rest];
  if (ownership) {
    const recipient = cut(ownership.after, / (?:to|between) /);
    return [recipient?.after ?? (base === 'give' ? ownership.before : subject), recipient?.before ?? ownership.after];
  }
  const isJoint = JOINTLY.test(whole.text) && (!isCured || modal !== undefined || tense !== 'present');
  const isWriter = /^(?:write|set|update)$/.test(base) && (isJoint || /^only |\b(?:alone|only by)\b/i.test(whole.text));
  if (verb !== 'own' && !isWriter) return [undefined, undefined];
  return passive ? [cut(rest, /\bby /)?.after, subject] : [subject, rest];
}

const assignmentsIn = perInline((inline) => {
  if (!/own|writ|both|share/i.test(inline.text)) return [];
  // "A and B both write it" is the fault, not the plan, in a step that goes on to cure it.
  const isCured = anyOf('delete|remove|drop|end|stop|fix|replace|only|sole|single').test(inline.prose);
  return sentencesIn(inline)
    .flatMap(({ body }) => (PASSING.test(body.text) ? [] : clausesOf(body)))
    .flatMap((clause) => {
      const [who, what] = clause.isWhole && isAsserted(clause) ? givenBy(clause, isCured) : [];
      const owners =
        who && !/ to /.test(who.text)
          ? namesIn(upTo(cut(who, ORDINAL)?.after ?? who, /, /)).map(({ text }) => text.replace(/ (?:both|each)$/, ''))
          : [];
      const isNamed = owners.length > 0 && owners.every((name) => !/^(?:it|they|this|that)\b|(?: \S+){3}/i.test(name));
      if (!what || !isNamed) return [];
      const names = namesIn(cut(what, /^(?:their|its) own (?:cop\w+ of )?/)?.after ?? what);
      return { words: clause.whole, owners, names };
    });
});

/** The field of the roadmap's notation under which a cell or a labelled line stands. */
export function fieldAbove(context: PlanContext, passage: Passage): string | undefined {
  const label = headerAbove(passage)?.inline.text ?? /^([^:]{1,20}):[^.;→]*\.?$/.exec(passage.inline.text)?.[1];
  return label && notationFor(context, 'sovereignty-roadmap').fieldOf(label);
}

/** The words that `find` picks from each passage of the roadmap, apart from those that tell of today. */
export const foundInRoadmap = (context: PlanContext, find: (inline: Inline) => Words | undefined): Fact[] =>
  writtenPassages(context, 'sovereignty-roadmap').flatMap((passage) => {
    const words = find(passage.inline);
    return words && fieldAbove(context, passage) !== 'today' ? { ...spanOf(passage, words), text: words.text } : [];
  });

/** The roadmap's steps: its list items, table rows or subsections, or else its paragraphs. */
export const roadmapOf: (context: PlanContext) => readonly RoadmapStep[] = perContext((context) => {
  const noted = recordsFor(context, 'sovereignty-roadmap');
  return writtenSections(context, 'sovereignty-roadmap')
    .flatMap((section) => stepsIn(context.plan, section))
    .filter(isWritten)
    .map((point) => {
      const rows = rowsNamedIn(context, point.passages);
      const cells = point.passages.map(({ inline }) => inline.text).filter((text) => !/^\d*$/.test(text));
      const listed = within(noted, point).flatMap(({ values }): Assignment[] => {
        const [owner, variable] = [values.get('owner'), values.get('variable')];
        if (!owner || isBlank(owner.text)) return [];
        const named = variable ? members(variable.words).flatMap(({ text }) => rowsCalled(context, text)) : [];
        const owners = inEnglish(context) ? ownersIn(owner.text) : owner.text.split(' + ');
        const { start, end } = owner;
        return (variable || rows.length > 1 ? named : rows).map((row) => ({ start, end, row, owners }));
      });
      const assignments = [...point.passages.flatMap((passage) => worded(context, passage)), ...listed];
      return Object.assign({ text: cells.join(point.row ? ': ' : ' '), rows, assignments }, point);
    });
});

function worded(context: PlanContext, passage: Passage): Assignment[] {
  const found = assignmentsIn(passage.inline);
  if (found.length === 0 || !inEnglish(context) || fieldAbove(context, passage) === 'today') return [];
  return found.flatMap(({ words, owners, names }) =>
    names.flatMap(({ text }) => rowsCalled(context, text)).map((row) => ({ ...spanOf(passage, words), row, owners })),
  );
}

function stepsIn(plan: Plan, section: Section): Point[] {
  const isStep = (child: Section): boolean =>
    /^(?:step )?\d/i.test(child.heading?.inline.text ?? '') ||
    !passagesUnder(plan, child).some(({ item, row }) => item ?? row);
  const nested = section.children.flatMap((child) => (isStep(child) ? pointAt(plan, child) : pointsUnder(plan, child)));
  const own = pointsOfBlocks(plan, section.blocks);
  const listed = [...own.filter(({ item, row }) => item ?? row), ...nested];
  return listed.length > 0 ? listed : own;
}
