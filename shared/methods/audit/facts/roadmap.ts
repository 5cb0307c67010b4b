import type { PlanContext } from '../../../core/types';
import { passagesUnder } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import type { Passage, Plan, Section } from '../../../document/model';
import { spanIn } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import {
  cellsUnder,
  clausesOf,
  cue,
  isWritten,
  pointAt,
  pointsOfBlocks,
  pointsUnder,
  saysNothing,
  type Point,
} from '../../../document/points';
import { writtenSections } from '../../../core/sections';
import { rowsListedBy, rowsNamedIn } from './naming';
import { ownersIn } from './owners';
import type { Assignment, MatrixRow, RoadmapStep } from './types';

const NAME = String.raw`(?:the )?(?!(?:and|which|that|it|so|then|both|to|is|make|let|have|now|will|should|alone|becomes?)\b)[\w.]+`;
const COMPONENT = String.raw`${NAME}(?: (?:controller|store|engine|host|service|component|view|panel|manager))?`;
const OWNERS = String.raw`(?:both )?${COMPONENT}(?: (?:and|\+) ${COMPONENT})?`;
const ROLE = String.raw`(?:the |its )?(?:(?:sole|single|only|one|sovereign|joint|shared|new) ){0,2}(?:co-?)?(?:owners?|writers?) (?:of|for)`;
const WHAT = String.raw`(?<what>(?:(?!,? (?:and|then|so|but|while) (?:the \w+ \w+s|[a-z]+ (?:the|its|it))\b| (?:from|with|by|which|so|because|using|through|instead)\b)[^,;:(]|, (?=\w+(?:,| and))){1,120})`;
const ASSIGNMENTS = [
  String.raw`\bmake (?<who>${OWNERS}) (?:both )?${ROLE} ${WHAT}`,
  String.raw`(?:^|[,:] |\b(?:so|that|then) )(?<who>${OWNERS}) (?:both |will |should )?(?:becomes?|is made|are made|remain|stay|be) ${ROLE} ${WHAT}`,
  String.raw`\bto (?<who>${COMPONENT}), which (?:becomes ${ROLE}|then owns|owns) ${WHAT}`,
  String.raw`(?:^|\b(?:let|have) )(?<who>${OWNERS}) (?:both |jointly |each |alone |will |should )?(?:owns?|shares? ownership of) ${WHAT}`,
  String.raw`\b(?:let|have|keep) (?<who>both ${COMPONENT} and ${COMPONENT}) (?:keep )?(?:writ|sett?|updat)(?:e|ing)? ${WHAT}`,
  String.raw`(?<who>${COMPONENT} and ${COMPONENT}) (?:will |may |can )?(?:both|each) (?:(?:continue|keep) (?:to )?)?(?:writ|sett?|updat)(?:e|ing)? ${WHAT}`,
  String.raw`\b(?:keep|leave) (?<who>${OWNERS}) as ${ROLE} ${WHAT}`,
  String.raw`\bgive (?<who>${OWNERS}) (?:\w+ )?ownership of ${WHAT}`,
  String.raw`\bownership of (?<what>[\w. ]{1,60}?) (?:(?:is|will be) \w+ |\w+s )?(?:to|between) (?<who>${OWNERS})`,
  String.raw`^(?<what>[\w. ]{1,60}?) (?:will be|is to be|becomes|should be|stays|remains) (?:\w+ly )?(?:owned|written) (?:only |\w+ly )?by (?<who>${OWNERS})`,
].map((source) => new RegExp(source, 'i'));
const NOT_THE_END_STATE =
  /\b(?:today|currently|at present|until|temporar\w+|for now|meanwhile|during|interim|no longer|never|not|stop|instead of)\b/i;
/** "A and B both write it" is the fault, not the plan, in a step that goes on to cure it. */
const IS_SO_NOW = /(?<!\b(?:will|may|can|should|let|have|keep)) (?:both|each) (?:write|set|update) /i;
const CURES = /\b(?:delete|remove|drop|end|stop|fix|replace|only|sole|single)\b/i;
const OWNER_COLUMN = /^(?:(?:new|target|proposed|sovereign|future|sole|single) (?:owner|writer)|owner after\w*)/;

const assignmentsIn = perInline((inline) =>
  clausesOf(inline).flatMap(({ from, to }) => {
    const text = inline.text.slice(from, Math.min(to, from + 400)).replace(/[.;]$/, '');
    if (!/own|writ|both/i.test(text) || NOT_THE_END_STATE.test(text)) return [];
    const match = ASSIGNMENTS.map((pattern) => pattern.exec(text)).find(Boolean);
    const { who, what } = match?.groups ?? {};
    if (!match || !who || !what || (IS_SO_NOW.test(match[0]) && CURES.test(inline.text))) return [];
    return [{ from: from + match.index, to: from + match.index + match[0].length, owners: ownersIn(who), what }];
  }),
);

const PRESENT = 'today|now|current(?:ly)?|before|from|as[ -]is|was|problem|issue|finding|symptom';
const PRESENT_COLUMN = new RegExp(String.raw`^(?:${PRESENT})\b`);
const labelledPresent = cue(new RegExp(String.raw`^(?!now)(?:${PRESENT})(?: state)?:[^.;→]{0,400}\.?$`, 'i'));

/** Whether a passage of the roadmap tells how things are today, as a "Before" column does. */
export function tellsOfToday(passage: Passage): boolean {
  const { row, inline } = passage;
  return row ? cellsUnder(row, PRESENT_COLUMN).includes(passage) : labelledPresent(inline) !== undefined;
}

/** The roadmap's steps: its list items, table rows or subsections, or else its paragraphs. */
export const roadmapOf: (context: PlanContext) => readonly RoadmapStep[] = perContext((context) =>
  writtenSections(context, 'sovereignty-roadmap')
    .flatMap((section) => stepsIn(context.plan, section))
    .filter(isWritten)
    .map((point) => {
      const rows = rowsNamedIn(context, point.passages);
      const { start, end, lead, passages, code, item, row } = point;
      const cells = passages.map(({ inline }) => inline.text).filter((text) => !/^\d*$/.test(text));
      const text = cells.join(row ? ': ' : ' ');
      return {
        start,
        end,
        lead,
        passages,
        code,
        item,
        row,
        text,
        rows,
        assignments: assignmentsOf(context, point, rows),
      };
    }),
);

function stepsIn(plan: Plan, section: Section): Point[] {
  const isStep = (child: Section): boolean =>
    /^(?:step )?\d/i.test(child.heading?.inline.text ?? '') ||
    !passagesUnder(plan, child).some(({ item, row }) => item ?? row);
  const nested = section.children.flatMap((child) => (isStep(child) ? pointAt(plan, child) : pointsUnder(plan, child)));
  const own = pointsOfBlocks(plan, section.blocks);
  const listed = [...own.filter(({ item, row }) => item ?? row), ...nested];
  return listed.length > 0 ? listed : own;
}

function assignmentsOf(context: PlanContext, point: Point, rows: readonly MatrixRow[]): Assignment[] {
  const worded: Assignment[] = [];
  for (const passage of point.passages) {
    for (const assignment of assignmentsIn(passage.inline)) {
      if (tellsOfToday(passage)) continue;
      const { start, end } = spanIn(passage, assignment);
      for (const row of rowsListedBy(context, assignment.what))
        worded.push({ start, end, row, owners: assignment.owners });
    }
  }
  const [cell] = point.row ? cellsUnder(point.row, OWNER_COLUMN) : [];
  if (!point.row || !cell || saysNothing(cell.inline)) return worded;
  const subjects = cellsUnder(point.row, /^(?:variables?|state|fields?)\b/);
  const assigned = subjects.length > 0 ? rowsNamedIn(context, subjects) : rows.length === 1 ? rows : [];
  return [
    ...worded,
    ...assigned.map((row) => ({ start: cell.start, end: cell.end, row, owners: ownersIn(cell.inline.text) })),
  ];
}
