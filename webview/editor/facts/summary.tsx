import { useState, type ReactElement, type ReactNode } from 'react';
import type { Origin } from '../../../shared/core/facts';
import type { Action } from '../../../shared/core/work';
import type { ViewFacts } from '../../../shared/view/protocol/facts';
import type { Key } from '../../../shared/view/protocol/rows';
import { controller, useView } from '../../sync/page';
import { Icon, IconButton } from '../../ui';
import { jumpTo } from '../focus';

const MOST_SHOWN = 6;
const ACTIONS: Readonly<Record<Action, string>> = {
  create: 'Creates',
  edit: 'Changes',
  move: 'Moves',
  delete: 'Deletes',
};
const COUNTED: Readonly<Record<Origin, string>> = {
  repository: 'in the repository',
  library: 'from libraries',
  plan: 'new',
  unknown: 'unknown',
  unchecked: 'not checked',
};

interface Entry {
  readonly name: string;
  readonly isPath: boolean;
  readonly key: Key | undefined;
  readonly note?: string;
  readonly exists?: boolean;
}

/** What the plan touches and what it stands on. Each entry leads to its row, and a file that is there can be opened. */
export function FactSummary(): ReactElement | null {
  const view = useView((state) => state.facts);
  if (!view || view.facts.length + view.touched.length === 0) return null;
  const counts = Object.entries(COUNTED).flatMap(([origin, words]) => {
    const { length } = entriesOf(view, origin);
    return length > 0 ? `${length}\u00a0${words}` : [];
  });
  const unchecked = entriesOf(view, 'unchecked');
  return (
    <details className="fact-summary" aria-label="What the plan touches" open>
      <summary>
        <Icon name="chevron-right" />
        <span className="caption">Paths and names</span>
        <span className="muted">{counts.join(' · ')}</span>
      </summary>
      <dl>
        {Object.entries(ACTIONS).map(([action, label]) => (
          <Group
            key={action}
            label={label}
            entries={view.touched
              .filter((file) => file.action === action)
              .map(({ path, key, exists }) => ({ name: path, isPath: true, key, exists }))}
          />
        ))}
        <Group label="Unknown" entries={entriesOf(view, 'unknown')} />
        <Group label="Not checked" entries={unchecked}>
          {[...new Set(unchecked.map(({ note }) => note))].slice(0, 3).join(' ')}
        </Group>
      </dl>
    </details>
  );
}

/** Each name once, with the first row that has it. */
function entriesOf({ facts, uses }: ViewFacts, origin: string): Entry[] {
  const firstRows = new Map(uses.toReversed().map(({ fact, key }) => [fact, key]));
  const entries = new Map<string, Entry>();
  facts.forEach(({ kind, name, note, origin: own }, index) => {
    if (own === origin && !entries.has(name))
      entries.set(name, { name, note, isPath: kind === 'path', key: firstRows.get(index) });
  });
  return [...entries.values()];
}

interface GroupProps {
  readonly label: string;
  readonly entries: readonly Entry[];
  readonly children?: ReactNode;
}

function Group({ label, entries, children }: GroupProps): ReactElement | null {
  const [isWhole, setWhole] = useState(false);
  if (entries.length === 0) return null;
  const isLong = entries.length > MOST_SHOWN + 1;
  return (
    <div>
      <dt>
        {label} <span className="muted">{entries.length}</span>
      </dt>
      <dd>
        {(isLong && !isWhole ? entries.slice(0, MOST_SHOWN) : entries).map((entry) => (
          <EntryLink key={entry.name} entry={entry} label={shortName(entry, entries)} />
        ))}
        {isLong && (
          <button type="button" className="link-button" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
            {isWhole ? 'Fewer' : `${entries.length - MOST_SHOWN} more`}
          </button>
        )}
        {children && <p className="muted">{children}</p>}
      </dd>
    </div>
  );
}

function EntryLink({ entry, label }: { readonly entry: Entry; readonly label: string }): ReactElement {
  const { name, key, note, exists } = entry;
  const title = [name, note].filter(Boolean).join('\n');
  const open = (): void => controller.command('openDefinition', { file: name, line: 1, column: 1 });
  return (
    <span className="fact-entry">
      {key === undefined ? (
        <span title={title}>{label}</span>
      ) : (
        <button type="button" className="link-button" title={title} onClick={() => jumpTo(key, 0.3)}>
          {label}
        </button>
      )}
      {exists && <IconButton icon="file" label={`Open ${name}`} onClick={open} />}
    </span>
  );
}

/** A file's name, with as many folders as tell it from the others. */
function shortName({ name, isPath }: Entry, entries: readonly Entry[]): string {
  const parts = isPath ? name.split('/') : [];
  const tails = parts.map((_, at) => parts.slice(-at - 1).join('/'));
  return (
    tails.find((tail) => !entries.some((other) => other.name !== name && `/${other.name}`.endsWith(`/${tail}`))) ?? name
  );
}
