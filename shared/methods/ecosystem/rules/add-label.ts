import { insert } from '../../../base/edits';
import { trimmed } from '../../../base/spans';
import type { Fix, PlanContext } from '../../../core/types';
import type { Passage, Section } from '../../../document/model';
import { placeholder } from '../../../document/placeholders';
import { notationFor } from '../facts/notes';

/** Adds a label of the notation for the author to fill in: below a section's own text, or at the end of a passage. */
export function addLabel(context: PlanContext, name: string, hint: string, place?: Section | Passage): Fix[] {
  const { plan } = context;
  const [id = '', fieldId] = name.split('.');
  const { fields, titleOf } = notationFor(context, id);
  const field = fields.find((each) => each.id === fieldId);
  if (!field || !place || ('row' in place && place.row)) return [];
  const line = `${titleOf(field)}: ${placeholder(hint)}`;
  const title = `Add "${titleOf(field)}:"`;
  if ('inline' in place) {
    const stop = /[.;]$/.test(place.inline.text) ? '' : '.';
    return [{ title, edits: [insert(plan, place.end, `${stop} ${line}`)] }];
  }
  const { end } = trimmed(plan.text, place.start, place.children[0]?.start ?? place.end);
  return [{ title, edits: [insert(plan, end, `\n\n${line}`)] }];
}
