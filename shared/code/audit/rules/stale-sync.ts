import { uniqueBy } from '../collections';
import { mergesOf } from '../model/contests';
import { comparisonsIn, entryOf, guardsOf, onOnePath, ordersMessages } from '../model/guards';
import type { Model } from '../model/model';
import { isLocal, isSnapshot, nameOf, type Step, type WriteStep } from '../model/parts';
import { isSentOnTimer, recurs } from '../model/purpose';
import { handlerReads, ownerCheckNear, ownerKeyOf, unorderedExchanges, unorderedReplyOf } from '../model/replies';
import { isDelayed, isDelayedFunction } from '../model/tracer';
import { originsOf, startAt, type Frame } from '../program/flow';
import ts from '../syntax/compiler';
import { excerpt, words } from '../syntax/names';
import { argumentsOf, descendants, enclosingClass, isAssignment, isCall, lastName, namesIn } from '../syntax/nodes';
import { listOf, type SourceProblem, type SourceRule } from './rule';
import { automaticContests, evidenceOf } from './two-writers';

const COUNTER = /\b(intent id|intent|seq|sequence( (id|number))?|epoch|generation)$/;
const ORDERS_STATE = /\b(intent id|seq|sequence|epoch|revision|state version)$/;
const MAYBE_COUNTER = /\b(version|revision|rev|counter|id)$/;

const panel = (guard: string): string => `const vscode = acquireVsCodeApi();
let state = { muted: false, intentId: 0 };
muteButton.onclick = () => {
  state = { ...state, muted: true, intentId: state.intentId + 1 };
  vscode.postMessage({ type: 'mute', intentId: state.intentId });
};
window.addEventListener('message', ({ data }) => {
  if (data.type === 'sync'${guard}) state = { ...state, ...data.state };
});
`;

export const staleSync: SourceRule = {
  id: 'source/stale-sync',
  severity: 'warning',
  summary: 'Inbound data is compared with the latest local intent before it overwrites anything.',
  why: `A snapshot describes the past. If the user has acted since it was sent, merging it undoes the action on screen, and copying an id from it moves a counter backwards. A latch prevents this: number each intent, and drop what is older. The rule also reports a request that is repeated as the user types or picks, whose replies are taken in any order, and a handler that ignores the session or task id in its message although the page shows one at a time.

A guard counts only if it is read on the way to the write and covers the field. Presence checks, equality short-cuts and drag flags do not order messages. The rule is silent when nothing else writes the field. A snapshot gets a warning when a timer sends it, or when it keeps coming to code that numbers its changes; any other gets advice. So do requests that wait for a pause in the typing.`,
  example: { bad: { 'panel.js': panel('') }, good: { 'panel.js': panel(' && data.state.intentId >= state.intentId') } },
  check: (model) => [
    ...unlatchedMerges(model),
    ...adoptedCounters(model),
    ...uniqueBy([...unorderedReplies(model)], ({ node }) => node),
    ...unorderedAnswers(model),
    ...ignoredOwners(model),
  ],
};

function* unlatchedMerges(model: Model): Iterable<SourceProblem> {
  for (const merge of mergesOf(model)) {
    // The same place is never reported under both rules.
    if (automaticContests(model, merge).length > 0) continue;
    const isOptimistic = (rival: WriteStep): boolean =>
      model.trace(rival.trigger).sends.some((sent) => onOnePath(rival, sent));
    const contests = merge.contests
      .map((contest) => ({ ...contest, rivals: contest.rivals.filter(({ trigger }) => trigger.kind === 'user') }))
      .filter(({ rivals }) => (merge.step.write.covers ? rivals.length > 0 : rivals.some(isOptimistic)));
    if (contests.length === 0) continue;
    // Values that a component loads one by one are mostly a form being filled in, and so are edits that go nowhere yet.
    // A status that only a component keeps is the progress of a job that it has started.
    const isMirror =
      !isLocal(merge.step.write.holder.container) ||
      (isSnapshot(merge.step.write) &&
        !/status/i.test(merge.handler.type ?? '') &&
        contests.some(({ rivals }) => rivals.some(isOptimistic)));
    // A packet that only follows a change is soon followed by the right one. A counter shows that order matters here.
    const isCounted = [
      ...merge.step.write.holder.container.scopes,
      ...merge.handler.entries.map(({ fn }) => enclosingClass(fn) ?? fn),
    ]
      .flatMap(namesIn)
      .some((name) => ORDERS_STATE.test(words(name)));
    const meets = recurs(model, merge.handler) && (isCounted || isSentOnTimer(model, merge.handler));
    yield {
      node: merge.step.write.node,
      severity: isMirror && meets ? undefined : 'info',
      message: `The ${merge.step.trigger.label} overwrites ${listOf(contests)}, which the user also changes here, so a late packet undoes the change. Tag each change with an intent id, and drop packets that are older.`,
      related: evidenceOf(merge, contests),
      state: contests,
    };
  }
}

function adoptedCounters(model: Model): SourceProblem[] {
  const adoptions = model.handlers.flatMap((handler) =>
    model.trace(handler).writes.filter((step) => adoptsCounter(model, step)),
  );
  return uniqueBy(adoptions, ({ write }) => write).map((step) => ({
    node: adoptionSite(model, step) ?? step.node,
    message: `\`${nameOf(step.write)}\` is copied from a message without a test that it is newer, so an old message moves it backwards. Adopt it only when it is greater.`,
    related: [
      { node: step.trigger.node, message: 'The message arrives here.' },
      { node: step.write.node, message: `\`${nameOf(step.write)}\` is set here.` },
    ],
    state: [step.write],
  }));
}

/** The write, or the call of its setter, if that is in code that is given the message itself. */
function adoptionSite(model: Model, { node, frame, trigger }: WriteStep): ts.Node | undefined {
  const takesMessage = (within: Frame | undefined): boolean =>
    within === trigger.entries[0]?.frame || (!!within && model.inbox.routers.has(within.fn));
  return takesMessage(frame) ? node : takesMessage(frame?.parent) ? frame?.site : undefined;
}

function adoptsCounter(model: Model, step: WriteStep): boolean {
  const { write, frame, inbound } = step;
  const name = words(nameOf(write));
  if (!inbound || !write.value || !adoptionSite(model, step) || !(COUNTER.test(name) || MAYBE_COUNTER.test(name)))
    return false;
  const isCopy = originsOf(model.program, startAt(write.value, [], frame)).some(({ node }) =>
    model.inbox.parameters.has(node),
  );
  const others = write.holder.writes.filter((other) => other.field === write.field);
  const isCounted = others.some(({ node, value }) => isIncrement(node, value));
  const hasOtherSource =
    name.endsWith('id') &&
    COUNTER.test(name) &&
    model.stepsWriting(write).some((other) => !other.inbound || other.trigger.kind !== 'message');
  return (
    isCopy &&
    (isCounted || hasOtherSource) &&
    !guardsOf(model, step, write).some(ordersMessages) &&
    !namesIn(write.value).includes('max')
  );
}

function isIncrement(node: ts.Node, value: ts.Node | undefined): boolean {
  if (!value) return ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node);
  if (isAssignment(node) && node.operatorToken.kind === ts.SyntaxKind.PlusEqualsToken) return true;
  return (
    ts.isBinaryExpression(value) &&
    value.operatorToken.kind === ts.SyntaxKind.PlusToken &&
    value.right.getText() === '1' &&
    lastName(value.left) !== ''
  );
}

/** Requests that wait for a pause in the typing are seldom under way together. */
const severityOfRace = ({ frame, trigger }: Step): SourceProblem['severity'] =>
  isDelayed(frame) || /debounce/i.test(trigger.label) || trigger.entries.some(({ fn }) => isDelayedFunction(fn))
    ? 'info'
    : undefined;

function* unorderedReplies(model: Model): Iterable<SourceProblem> {
  for (const { step, request, dependency } of model.effects.flatMap(
    (effect) => unorderedReplyOf(model, effect) ?? [],
  )) {
    yield {
      node: step.write.node,
      severity: severityOfRace(request),
      message: `\`${nameOf(step.write)}\` takes whichever reply comes last, though a new request goes out each time \`${excerpt(dependency)}\` changes. Ignore replies to all but the latest request.`,
      related: [
        { node: request.node, message: 'The request is made here.' },
        { node: step.trigger.node, message: 'This effect repeats it.' },
      ],
      state: [step.write],
    };
  }
}

function unorderedAnswers(model: Model): SourceProblem[] {
  return unorderedExchanges(model).map(({ request, answer, step }) => ({
    node: entryOf(step),
    severity: severityOfRace(request),
    message: `\`${nameOf(step.write)}\` takes whichever ${step.trigger.label} comes last, though the user may have sent "${request.send.type}" again since. Give each request an id, and ignore answers to all but the latest.`,
    related: [
      { node: request.node, message: 'The request is made here.' },
      { node: answer.node, message: 'It is answered here after a wait, so a later answer can overtake it.' },
    ],
    state: [step.write],
  }));
}

/** A message names its owner, and the page knows whom it shows, but the handler writes whoever it is meant for. */
function* ignoredOwners(model: Model): Iterable<SourceProblem> {
  for (const handler of model.handlers.filter(({ type, listener }) => type !== undefined && listener.to === 'view')) {
    const step = model.trace(handler).writes.find(({ inbound }) => inbound);
    const key = step && ownerKeyOf(model, handler);
    // A list of all sessions belongs to none of them.
    if (step && key && words(nameOf(step.write)).endsWith(`${words(key).split(' ')[0]}s`)) continue;
    const check = step && key && !handlerReads(model, handler, key) ? ownerCheckNear(model, step, key) : undefined;
    if (!step || !check) continue;
    // A handler that tests the message for something else may have another idea of whose it is.
    const sortsOut = guardsOf(model, step, step.write).some(
      (guard) =>
        comparisonsIn(guard).length > 0 ||
        descendants(guard.condition, isCall).some((call) => argumentsOf(call).length > 1),
    );
    yield {
      node: step.write.node,
      severity: sortsOut ? 'info' : undefined,
      message: `The ${handler.label} says which \`${key}\` it belongs to, but \`${nameOf(step.write)}\` is written without a look at that, so a late message lands in the wrong place. Compare \`${key}\` first.`,
      related: [
        { node: handler.node, message: 'The message arrives here.' },
        { node: check, message: `The page knows its own \`${key}\` here.` },
      ],
      state: [step.write],
    };
  }
}
