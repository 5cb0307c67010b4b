import type { ReactElement } from 'react';
import type { NewRowKind, Place } from '../../shared/view/protocol/messages';
import type { Key } from '../../shared/view/protocol/rows';
import { controller, useView } from '../sync/page';
import { isLocked, type ViewState } from '../sync/store';
import { LinkButton } from '../ui';
import { Field } from './field';
import { nounFor } from './row-actions';

function nounAt({ rows }: ViewState, anchor: Key, place: Place, kind: NewRowKind): string {
  return nounFor(kind, rows.get(place === 'end' ? anchor : (rows.get(anchor)?.parent ?? '')));
}

/** The name of the new row that is being typed at this place, if one is. */
export function useNewRow(anchor: Key, place: Place): string | undefined {
  return useView((state) => {
    const adding = state.draft?.key === anchor ? state.draft.adding : undefined;
    return adding?.place === place ? `New ${nounAt(state, anchor, place, adding.kind)}` : undefined;
  });
}

export function NewRowField({ anchor, place }: { readonly anchor: Key; readonly place: Place }): ReactElement | null {
  const label = useNewRow(anchor, place);
  return label ? (
    <div className="new-row">
      <Field label={label} />
    </div>
  ) : null;
}

/** Adds a last child to `anchor`. */
export function AddButton({ anchor, kind }: { readonly anchor: Key; readonly kind: NewRowKind }): ReactElement | null {
  const noun = useView((state) => (isLocked(state) ? undefined : nounAt(state, anchor, 'end', kind)));
  return noun ? (
    <LinkButton icon="add" onClick={() => controller.drafts.add(anchor, 'end', kind)}>
      <span className="add-verb">Add </span>
      {noun}
    </LinkButton>
  ) : null;
}
