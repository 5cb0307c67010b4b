import { groupBy, uniqueBy } from '../collections';
import { guardsOf } from '../model/guards';
import type { Model } from '../model/model';
import { componentAround, mountTogether } from '../model/mounting';
import { routeKey, type Handler, type SendStep, type WriteStep } from '../model/parts';
import { onlyAsks } from '../model/purpose';
import { accumulates } from '../model/repeats';
import ts from '../syntax/compiler';
import { enclosingFunction, isCall } from '../syntax/nodes';
import { deedsOf, type Deed } from './duplicate-deeds';
import { bothRun, waitsForOne } from './duplicate-delivery';
import { piledUp } from './duplicate-pile-ups';
import type { SourceProblem, SourceRule } from './rule';

const page = (second: string): string => `const vscode = acquireVsCodeApi();
window.addEventListener('message', ({ data }) => {
  if (data.type === 'audioReady') vscode.postMessage({ type: 'fetchAudio', key: data.key });
});
window.addEventListener('message', ({ data }) => {
  if (data.type === 'audioReady') ${second};
});
`;

interface Clash {
  readonly pair: readonly [Handler, Handler];
  readonly problem: SourceProblem;
}

export const duplicateHandler: SourceRule = {
  id: 'source/duplicate-handler',
  severity: 'warning',
  summary: 'No two handlers of one message do the same work.',
  why: `Listeners and handler lists add up, so a second registration does not replace the first. When both send the same request or make the same write, everything happens twice. Two listeners that share several types get one finding.

The rule is silent when the handlers update different state, belong to different panels, or each check that the message is theirs. Two handlers that only set a React state to the same value, that each await the answer to a query, that send to windows of different names, or whose components may never be on the page together, get advice.

Also reported are a second case for one type in a switch, a hook whose handler sends or appends once for each component that calls it, and listeners that pile up: one that an effect, a render, a gesture, an event, a message, a reconnection or the reopening of a panel or window adds again, and a clean-up that names another function or channel than the one added.`,
  example: {
    bad: { 'page.js': page("vscode.postMessage({ type: 'fetchAudio', key: data.key })") },
    good: { 'page.js': page('spinner.hidden = true') },
  },
  check(model) {
    const typed = model.handlers.filter(({ type, listener }) => type !== undefined && listener.transport !== 'rpc');
    const groups = [...groupBy(typed, ({ type, listener }) => `${routeKey(listener)} ${type}`).values()];
    const clashes = groups.flatMap((handlers) => {
      const pairs = handlers
        .slice(0, 20)
        .flatMap((first, index) => handlers.slice(index + 1, 20).map((second) => [first, second] as const));
      const found = pairs.flatMap((pair): Clash[] => {
        const problem = deadCase(model, ...pair) ?? doubledWork(model, ...pair);
        return problem ? [{ pair, problem }] : [];
      });
      return found.find(({ problem }) => !problem.severity) ?? found[0] ?? [];
    });
    const problems = [...groupBy(clashes, causeOfClash).values()].flatMap(asOneProblem);
    // A listener that is added twice is one fault, however many types it has.
    return uniqueBy([...problems, ...hookedTwice(model, typed), ...piledUp(model)], ({ node }) => node);
  },
};

/** Two routers that share several types are one fault. A router that repeats its own cases has one for each. */
function causeOfClash(clash: Clash): unknown {
  const [first, second] = clash.pair.map(
    ({ node }) => `${node.getSourceFile().fileName}:${enclosingFunction(node)?.pos}`,
  );
  return first === second ? clash : [first, second, clash.problem.severity].join();
}

function asOneProblem([first, ...rest]: readonly Clash[]): SourceProblem[] {
  if (!first) return [];
  const { problem } = first;
  const others = rest.filter((other) => other.problem.node !== problem.node);
  if (others.length === 0) return [problem];
  const more = others.map(({ pair: [{ type }], problem: { node } }) => ({
    node,
    message: `"${type}" is handled in both places too.`,
  }));
  const count = others.length === 1 ? 'one more type' : `${others.length} more types`;
  return [
    { ...problem, message: `${problem.message} The same goes for ${count}.`, related: [...problem.related, ...more] },
  ];
}

function deadCase(
  { program }: Model,
  { node: first, type }: Handler,
  { node: second }: Handler,
): SourceProblem | undefined {
  if (first === second || first.parent !== second.parent || !ts.isCaseClause(first) || !ts.isCaseClause(second))
    return undefined;
  if ([first, second].some(({ expression }) => program.constantsOf(expression, []).length !== 1)) return undefined;
  const code = ({ statements }: ts.CaseClause): string => statements.map((statement) => statement.getText()).join();
  return {
    node: second,
    severity: code(first) === code(second) || second.statements.length === 0 ? 'info' : undefined,
    message: `"${type}" has an earlier case in this switch, so this one never runs. Merge the two.`,
    related: [{ node: first, message: 'The earlier case.' }],
  };
}

function doubledWork(model: Model, first: Handler, second: Handler): SourceProblem | undefined {
  if (!bothRun(model, first, second)) return undefined;
  const others = deedsOf(model, second);
  const shared = deedsOf(model, first).flatMap((deed): Deed[] => {
    const twins = others.filter(({ key }) => key === deed.key);
    if (twins.length === 0) return [];
    return [twins.some(({ target }) => target === deed.target) ? deed : { ...deed, isHarmless: true }];
  });
  const deed = shared.find(({ isHarmless }) => !isHarmless) ?? shared[0];
  if (!deed) return undefined;
  const [own, other] = first.node === second.node ? [first.listener, second.listener] : [first, second];
  return {
    node: own.node,
    severity: deed.isHarmless || !mountTogether(model, first.node, second.node) ? 'info' : undefined,
    message: `"${first.type}" has two handlers, and both ${deed.phrase}, so it happens twice. Keep one of them.`,
    related: [
      { node: other.node, message: 'The other handler.' },
      { node: deed.operation.anchor, message: `Both ${deed.phrase}.` },
    ],
  };
}

/** A hook's handler runs once for each component that calls the hook. */
function hookedTwice(model: Model, handlers: readonly Handler[]): SourceProblem[] {
  return handlers.flatMap((handler) => {
    const hook = componentAround(handler.node);
    const calls = hook ? model.program.callersOf(hook).filter(isCall).slice(0, 10) : [];
    // What a caller passes may switch the hook off, or pick its messages.
    if (calls.length < 2 || hook?.parameters.length || waitsForOne(model, handler)) return [];
    const [pair] = calls.flatMap((first, index) =>
      calls.slice(index + 1).flatMap((second) => (mountTogether(model, first, second) ? [[first, second]] : [])),
    );
    const addsUp = ({ step, isHarmless }: Deed): boolean => {
      const { write, send } = step as Partial<WriteStep & SendStep>;
      const isShared = !!write && write.holder.container.kind !== 'component-state' && accumulates(write);
      return (isShared || (!!send && !isHarmless && !onlyAsks(send))) && guardsOf(model, step).length === 0;
    };
    const deed = pair && deedsOf(model, handler).find(addsUp);
    if (!deed) return [];
    return {
      node: handler.node,
      message: `Each component that calls this hook handles "${handler.type}", and both ${deed.phrase}, so it happens twice. Listen in one place.`,
      related: pair.map((node) => ({ node, message: 'The hook is called here.' })),
    };
  });
}
