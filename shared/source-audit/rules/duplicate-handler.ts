import { groupBy } from '../collections';
import { callsTo, comparisonsIn, guardsOf, type Guard } from '../model/guards';
import type { Model } from '../model/model';
import { fullNameOf, nameOf, routeKey, type Handler, type Operation, type Step } from '../model/parts';
import { depthOf } from '../program/flow';
import ts from '../syntax/compiler';
import { exits } from '../syntax/conditions';
import { enclosingFunction } from '../syntax/nodes';
import type { SourceRule } from './rule';

/** Deeper than this, two handlers merely share a utility. */
const MAX_DEPTH = 3;

const page = (second: string): string => `const vscode = acquireVsCodeApi();
window.addEventListener('message', ({ data }) => {
  if (data.type === 'audioReady') vscode.postMessage({ type: 'fetchAudio', key: data.key });
});
window.addEventListener('message', ({ data }) => {
  if (data.type === 'audioReady') ${second};
});
`;

interface Deed {
  /** Equal for the same write, or for sends of the same type. */
  readonly key: unknown;
  readonly phrase: string;
  readonly step: Step;
  readonly operation: Operation;
}

export const duplicateHandler: SourceRule = {
  id: 'source/duplicate-handler',
  severity: 'warning',
  summary: 'No two handlers of one message do the same work.',
  why: `Listeners and handler lists add up, so a second registration does not replace the first. When both send the same request or make the same write, everything happens twice.

The rule is silent when the handlers update different state, belong to different panels, or each check that the message is theirs.`,
  example: {
    bad: { 'page.js': page("vscode.postMessage({ type: 'fetchAudio', key: data.key })") },
    good: { 'page.js': page('spinner.hidden = true') },
  },
  *check(model) {
    const typed = model.handlers.filter(({ type, listener }) => type !== undefined && listener.transport !== 'rpc');
    for (const handlers of groupBy(typed, ({ type, listener }) => `${routeKey(listener)} ${type}`).values()) {
      const pairs = handlers
        .slice(0, 20)
        .flatMap((first, index) => handlers.slice(index + 1, 20).map((second) => [first, second] as const));
      for (const [first, second] of pairs.filter((pair) => bothRun(model, ...pair))) {
        const others = deedsOf(model, second);
        const deed = deedsOf(model, first).find(({ key }) => others.some((other) => other.key === key));
        if (!deed) continue;
        yield {
          node: first.node,
          message: `"${first.type}" has two handlers, and both ${deed.phrase}, so it happens twice. Keep one of them.`,
          related: [
            { node: second.node, message: 'The other handler.' },
            { node: deed.operation.anchor, message: `Both ${deed.phrase}.` },
          ],
        };
        break;
      }
    }
  },
};

function bothRun({ program }: Model, a: Handler, b: Handler): boolean {
  const isOneRouter = a.entries[0]?.regions && enclosingFunction(a.node) === enclosingFunction(b.node);
  if (a.node === b.node || isOneRouter) return false;
  if (a.listener === b.listener) return !endsDelivery(a, b) && !endsDelivery(b, a);
  // A host has a listener for each panel or connection; a page hears everything through each of its listeners.
  const isPerPeer = a.listener.to !== 'view' && a.listener.transport !== 'electron';
  return !isPerPeer && program.sides.loadTogether(program.files.moduleOf(a.node), program.files.moduleOf(b.node));
}

/** Whether one handler returns from the function that would go on to call the other. */
function endsDelivery({ entries: [entry] }: Handler, later: Handler): boolean {
  const last = entry?.regions?.at(-1);
  const leaves = !!last && ts.isStatement(last) && exits(last);
  return leaves && callsTo(later.entries[0]?.frame).some((call) => enclosingFunction(call) === entry?.fn);
}

/** A comparison with an id or a frame, or a test of a second key, lets a handler take only the messages meant for it. */
const isSelective = (guard: Guard): boolean =>
  comparisonsIn(guard).length > 0 || ts.isSwitchStatement(guard.condition.parent);

function deedsOf(model: Model, handler: Handler): Deed[] {
  const { writes, sends } = model.trace(handler);
  // What a merge method does besides merging is no deed of the handler's own.
  const merges = new Set(writes.map(({ node }) => node));
  const direct = writes.filter((step) => !callsTo(step.frame).some((call) => merges.has(call)));
  const deeds = [
    ...sends
      .filter(({ send }) => send.type && !/log/i.test(send.type))
      .map((step) => ({ key: step.send.type, phrase: `send "${step.send.type}"`, step, operation: step.send })),
    ...direct.map((step) => ({
      key: step.inbound ? `${fullNameOf(step.write)} ${step.write.holder.node.pos}` : step.write,
      phrase: `write \`${nameOf(step.write)}\``,
      step,
      operation: step.write,
    })),
  ];
  const base = depthOf(handler.entries[0]?.frame);
  return deeds
    .sort((a, b) => depthOf(a.step.frame) - depthOf(b.step.frame))
    .filter(
      ({ step, operation }) =>
        depthOf(step.frame) - base <= MAX_DEPTH && !guardsOf(model, step, operation).some(isSelective),
    );
}
