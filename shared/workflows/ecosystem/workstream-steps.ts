import type { PlanContext } from '../../core/types';
import { citationsOf, type Intent } from '../../checks/citations/facts';
import type { Workstream } from '../../methods/ecosystem/facts';
import { statementsWithStops } from '../../language/statements';
import type { Item, Passage, Piece, Section } from '../../document/model';
import { isUnwritten } from '../../document/placeholders';
import { contains, spanIn, within } from '../../base/spans';
import type { StepDraft } from '../../methods/step/template';
import { escaped } from '../../base/markdown';
import { wordsOf } from '../../document/words';

type Role = 'intro' | 'work' | 'criteria';

const VERBS =
  'add|adjust|apply|build|bump|call|change|convert|copy|create|declare|define|delete|deploy|drop|edit|emit|export|expose|extend|extract|fix|generate|implement|import|insert|install|introduce|keep|make|merge|migrate|modify|move|pass|pin|publish|read|rebuild|record|refactor|register|reject|release|remove|rename|replace|return|rewrite|route|run|send|set|show|sign|split|store|switch|teach|update|upgrade|use|validate|warn|wire|wrap|write';
const NO_VERBS =
  'about|after|all|and|as|at|before|both|but|by|for|from|half|here|if|in|inside|is|like|now|of|on|once|only|or|since|so|that|then|today|without|across|because|during|first|next|also|otherwise|though|through|unlike|while|under|unless|until|when|where|with|within|\\w+(?:ly|ing|[^e]ed|[^s]s)';
/** A sentence that opens with one word and then an object is an order: "Throttle the retries". */
const OTHER_VERB = String.raw`(?!(?:${NO_VERBS}) )[a-z-]{3,20} (?:up |out |off )?(?:the|an?|its|their|each|every) `;
const INSTRUCTION = new RegExp(
  String.raw`^(?:[\w ]{1,24}: )?(?:(?:first|then|next|also|finally),? )?(?:(?:${VERBS}):? |${OTHER_VERB})`,
  'i',
);
/** The mission and the title say these already. */
const ABOUT = /^(?:repo(?:sitory)?|depth): \S+$|^[^.]{0,40}:$/i;
const TESTS_LABEL = /^(?:\w+ )?(?:tests?|testing|checks?|verification|acceptance|done when)\b/i;
const PHASE = /^(?:(?:phase|step|stage|part) )?[a-z]{0,2}\d+(?:\.\d+)?\b[.:)]? ?[—–-]? ?/i;
const FILE_VERBS: Partial<Record<Intent, string>> = { create: 'Create', modify: 'Change', delete: 'Delete' };
const MAX_TITLE_WORDS = 8;

/**
 * The author's own sentences, sorted into intro, actions and criteria. Phases under subheadings, or else the items
 * of a numbered list, become steps of their own. What stands outside them goes to the first step, and its tests to the last.
 */
export function stepsOf(context: PlanContext, workstream: Workstream, title: string): StepDraft[] {
  const isFrame = ({ type, row }: Passage): boolean =>
    type === 'heading' || (row !== undefined && row === row.table.header);
  const written = workstream.passages
    .filter((passage) => !isFrame(passage) && !isUnwritten(passage.inline))
    .sort((a, b) => a.start - b.start);
  const phases = phasesOf(workstream, written);
  const sorted = (some: readonly Passage[]): Record<Role, string[]> => sortSentences(context, workstream, some);
  const common = sorted(written.filter((passage) => !phases.some((phase) => contains(phase, passage))));
  const steps =
    phases.length > 0
      ? phases.map((phase) => ({ title: titleOf(phase), ...sorted(within(written, phase)) }))
      : [{ title: title.replace(`${workstream.id}: `, ''), ...sorted([]) }];
  return steps.map((step, index) => {
    const before = index === 0 ? common : { intro: [], work: [] };
    return {
      title: step.title,
      intro: [`This step belongs to the workstream "${title}".`, ...before.intro, ...step.intro].join(' '),
      work: [...before.work, ...step.work],
      criteria: [...step.criteria, ...(index === steps.length - 1 ? common.criteria : [])],
    };
  });
}

function phasesOf({ section, label }: Workstream, passages: readonly Passage[]): (Section | Item)[] {
  const headed = section?.children.filter(({ heading }) => heading && PHASE.test(heading.inline.text)) ?? [];
  if (headed.length > 1) return headed;
  const list = passages.find(
    (passage) =>
      passage.item?.list.ordered &&
      !contains(passage.item, label) &&
      INSTRUCTION.test(passage.inline.text) &&
      !isUnderTests(passage),
  )?.item?.list;
  return list && list.items.length > 1 ? [...list.items] : [];
}

function titleOf(phase: Section | Item): string {
  const inline = ('lead' in phase ? phase.lead : phase.heading)?.inline;
  const bold = inline?.strong.find(({ from }) => from === 0)?.text;
  const opening =
    (bold ?? inline?.text ?? '').replace(PHASE, '').split(/[.:;,](?: |$)| (?:in|to|from|so|with) /)[0] ?? '';
  return escaped(opening.split(' ').slice(0, MAX_TITLE_WORDS).join(' ')) || escaped(inline?.text ?? 'Next part');
}

function isUnderTests({ item, section }: Passage): boolean {
  const introduction = item && section.blocks[section.blocks.indexOf(item.list) - 1];
  const labels = [item?.parent?.lead, introduction?.type === 'paragraph' ? introduction : undefined, section.heading];
  return labels.some((label) => label && label.inline.text.length < 24 && TESTS_LABEL.test(label.inline.text));
}

function sortSentences(
  context: PlanContext,
  workstream: Workstream,
  passages: readonly Passage[],
): Record<Role, string[]> {
  const sorted: Record<Role, string[]> = { intro: [], work: [], criteria: [] };
  for (const passage of passages) {
    for (const clause of statementsWithStops(passage.inline).filter(({ text }) => !ABOUT.test(text))) {
      const span = spanIn(passage, clause);
      if (contains({ ...workstream.label, end: workstream.label.end + 4 }, span)) continue;
      const words = wordsOf(passage.inline, clause).replace(/;$/, '.');
      const [file] = within(citationsOf(context), span);
      // "`src/a.ts`: the new field" under "Files to change" has its verb in the label.
      const verb = file?.start === span.start ? FILE_VERBS[file.intent] : undefined;
      if (isTest(workstream, passage, clause))
        sorted.criteria.push(words.replace(/^(?:\w+ )?tests?: /i, 'The new tests pass. They cover: '));
      else if (verb) sorted.work.push(`${verb} ${words}`);
      else sorted[INSTRUCTION.test(clause.text) ? 'work' : 'intro'].push(words);
    }
  }
  return sorted;
}

/** "Add a test for it" is work. */
function isTest({ tests }: Workstream, passage: Passage, clause: Piece): boolean {
  if (isUnderTests(passage) || (/^[\w ]{1,20}:/.test(clause.text) && TESTS_LABEL.test(clause.text))) return true;
  return !INSTRUCTION.test(clause.text) && tests.some((test) => contains(test, spanIn(passage, clause)));
}
