import { counted } from '../../../base/quote';
import type { Channel, Layer, Side } from '../../../code/audit/types';
import { blocks, bullets, distinct, some, table, text, shortCode } from '../../../base/markdown';
import { capitalised, type Subject } from './subject';

const MAX_CONTAINERS = 15;
const LAYERS: readonly Layer[] = ['store', 'controller', 'engine', 'storage', 'ui'];

export const SIDE_WORDS: Readonly<Record<Side, string>> = {
  host: 'host',
  view: 'view',
  worker: 'worker',
  shared: 'shared code',
};

export function discovery(subject: Subject): string {
  const { channels } = subject.result;
  return blocks(
    containers(subject),
    channels.length > 0
      ? bullets(channels.map((channel) => channelLine(channel, subject)))
      : 'The audited code has no channel to another process that the audit can follow.',
  );
}

/** Those in the matrix first, in its order. */
function containers({ result, rows, link }: Subject): string {
  if (result.containers.length === 0) return 'The audit found no store, controller or engine that holds state.';
  const inMatrix = rows.flatMap(({ variables: [{ containerIndex }] }) => result.containers[containerIndex] ?? []);
  const byLayer = result.containers.toSorted((a, b) => LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer));
  const all = distinct([...inMatrix, ...byLayer]);
  const lines = all
    .slice(0, MAX_CONTAINERS)
    .map((container) => [
      shortCode(container.name),
      container.layer === 'ui' ? 'UI' : capitalised(container.layer),
      container.kind,
      SIDE_WORDS[container.side],
      link(container),
    ]);
  return blocks(
    table(['Container', 'Layer', 'Kind', 'Side', 'Declared at'], lines),
    all.length > lines.length && `Not listed: ${counted(all.length - lines.length, 'further container')}.`,
  );
}

function channelLine({ transport, from, to, messages, listeners }: Channel, { link }: Subject): string {
  const route = `${capitalised(SIDE_WORDS[from])} to ${SIDE_WORDS[to]} (${text(transport)})`;
  const writing = messages.filter(({ writes }) => writes.length > 0).length;
  const received = listeners.length > 0 ? ` Received at ${some(distinct(listeners.map(link)), 3)}.` : '';
  return `${route}: ${counted(messages.length, 'message type')}, ${writing} with a handler that writes state.${received}`;
}
