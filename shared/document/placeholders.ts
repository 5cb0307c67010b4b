import { passagesUnder } from './headings';
import { perInline } from './inline';
import type { Inline, Piece, Plan, Section } from './model';
import { textAt, within } from '../base/spans';

/** How templates and quick fixes mark what the author has yet to write. The hint must hold no square bracket. */
export function placeholder(hint: string): string {
  return `[TODO: ${hint}]`;
}

export const PLACEHOLDER = /\[TODO: [^[\]]{0,400}\]/g;

export const placeholdersIn: (inline: Inline) => readonly Piece[] = perInline(({ text, prose }) =>
  [...prose.matchAll(PLACEHOLDER)].map(({ index, 0: match }) => {
    const to = index + match.length;
    return { text: text.slice(index, to), from: index, to };
  }),
);

const DEFERRALS = [
  String.raw`t\.?b\.?[dca]|to ?do|wip|xxx+|fixme|placeholder|pending|later|coming soon|lorem ipsum.{0,400}`,
  String.raw`(?:still )?to (?:come|follow|be (?:determined|decided|defined|done|written|added|confirmed|completed|filled(?: in)?))`,
  String.raw`(?:will )?(?:fill|write|add) (?:this |it )?(?:in |out )?(?:later|soon)|fill (?:this |me )?in|not (?:yet )?(?:written|decided)(?: yet)?`,
].join('|');
const DEFERRED = new RegExp(
  String.raw`^(?:[^:]{1,40}: ?)?[^\p{L}\p{N}]{0,6}(?:${DEFERRALS})(?: later)?[^\p{L}\p{N}]{0,6}$`,
  'iu',
);
const DEFERRED_WITH_NOTE = /^[[(]?(?:TBD|TBC|TODO|FIXME)\b ?[:,;(—–-].{0,120}$/;
/** With its label, "Limit: to be decided after the trial" is an open question, which is an answer. */
const DEFERRED_UNTIL =
  /^\W{0,3}(?:this (?:section |part )?)?(?:(?:will|(?:is |still )?to) be (?:written|drafted|filled (?:in|out)|fleshed out|decided|determined|defined)|(?:(?:i|we) )?will fill (?:this |it )?in) (?:once|after|when|later|as soon as)\b[^.;:]{0,100}\W{0,3}$/i;
const SLOT = /^(?:\[[^[\]]*\]|<[^<>]*>|\{\{[^{}]*\}\})\.?$/;

/** Says nothing yet: it is empty, "TBD" or the like, a slot in brackets, or holds our placeholder. */
export const isUnwritten: (inline: Inline) => boolean = perInline(
  (inline) =>
    !/[\p{L}\p{N}]/u.test(inline.text) ||
    placeholdersIn(inline).length > 0 ||
    (inline.text.length < 500 &&
      [DEFERRED, DEFERRED_WITH_NOTE, DEFERRED_UNTIL, SLOT].some((pattern) => pattern.test(inline.prose))),
);

/** Whether anything under a heading is more than subheadings, labels, table headers and unwritten text. */
export function hasSubstance(plan: Plan, section: Section): boolean {
  const speaks = passagesUnder(plan, section).some(({ type, row, inline }) => {
    const isFrame =
      type === 'heading' || (row !== undefined && row === row.table.header) || /^[^.]{0,60}:$/.test(inline.text);
    return !isFrame && !isUnwritten(inline);
  });
  return speaks || within(plan.code, section).some((code) => textAt(plan, code.body).trim() !== '');
}
