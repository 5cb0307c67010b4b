import { create } from 'zustand';
import type { Preference, Preferences, Review } from '../../shared/view/protocol/checklist';
import type { Key } from '../../shared/view/protocol/rows';
import { controller, useView } from '../sync/page';
import type { ViewState } from '../sync/store';

interface LocalState {
  /** Choices made on this page. They win over the host's copy, which only serves the next page. */
  readonly chosen: Preferences;
  /** Tasks ticked while done ones are hidden. They stay for now, so that no other row slides under the pointer. */
  readonly justTicked: ReadonlySet<Key>;
}

export const useLocal = create<LocalState>(() => ({ chosen: {}, justTicked: new Set() }));

/** Only the review of the document that is shown. */
export function reviewOf(state: ViewState): Review | undefined {
  const review = state.checklist?.review;
  return review?.uri === state.document?.uri ? review : undefined;
}

export function usePreference(name: Preference): boolean {
  const remembered = useView((state) => state.checklist?.preferences[name]);
  return useLocal(({ chosen }) => chosen[name]) ?? remembered ?? false;
}

export function prefer(name: Preference, value: boolean): void {
  useLocal.setState(({ chosen }) => ({ chosen: { ...chosen, [name]: value } }));
  releaseTicked();
  controller.command('prefer', { [name]: value });
}

export function holdTicked(key: Key): void {
  useLocal.setState(({ justTicked }) => ({ justTicked: new Set(justTicked).add(key) }));
}

export function releaseTicked(): void {
  if (useLocal.getState().justTicked.size > 0) useLocal.setState({ justTicked: new Set() });
}
