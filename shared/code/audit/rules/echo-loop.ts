import { uniqueBy } from '../collections';
import { refillsOf } from '../model/controls';
import { causesOf, watchedBy } from '../model/dependencies';
import { carries, componentOf, isMirrored, leavesPage, outwardSteps, resyncsOf, staysOnPage } from '../model/drafts';
import {
  comparisonsIn,
  entryOf,
  guardsOf,
  readsEditingFlag,
  readsFlagRef,
  readsOriginFlag,
  type Guard,
} from '../model/guards';
import { mentionsOf } from '../model/mentions';
import type { Model } from '../model/model';
import {
  isSnapshot,
  isStorage,
  nameOf,
  type EffectHook,
  type Handler,
  type SendStep,
  type StateRef,
  type Step,
  type WriteStep,
} from '../model/parts';
import { isIdle } from '../model/reach';
import { answerReaching, repliesInKind, subjectOf, typedAnswer } from '../model/round-trips';
import { isDelayed } from '../model/tracer';
import { depthOf, originsOf, startAt } from '../program/flow';
import ts from '../syntax/compiler';
import { exits } from '../syntax/conditions';
import { words } from '../syntax/names';
import { calleeName, enclosingFunction, isCall } from '../syntax/nodes';
import type { SourceProblem, SourceRule } from './rule';

const notes = (save: string, edit: string): string => `const vscode = acquireVsCodeApi();
export function Notes() {
  const [text, setText] = useState('');
  useEvent('message', ({ data }) => {
    if (data.type === 'text') setText(data.text);
  });${save}
  return <Editor text={text} onChange={${edit}} />;
}
`;

export const echoLoop: SourceRule = {
  id: 'source/echo-loop',
  severity: 'warning',
  summary: 'What arrives from outside is not sent back without a user action.',
  why: `Code that sends a value whenever it changes cannot tell the user's edit from the owner's update, so it returns the owner's own value, or a placeholder, as if it were new. An effect that saves as the component mounts writes the placeholder over a value that is still loading. At worst two sides answer each other for ever.

Send from the gesture instead. The rule is silent when an origin flag, a user-edit flag or a comparison of contents breaks the cycle. A draft that returns to an owner who does not save it gets advice.`,
  example: {
    bad: {
      'notes.jsx': notes(
        "\n  useEffect(() => {\n    vscode.postMessage({ type: 'save', text });\n  }, [text]);",
        'setText',
      ),
    },
    good: { 'notes.jsx': notes('', "(next) => vscode.postMessage({ type: 'save', text: next })") },
  },
  check: (model) =>
    uniqueBy(
      [
        ...echoingEffects(model),
        ...echoingSubscriptions(model),
        ...echoingActions(model),
        ...echoingEditors(model),
        ...endlessReplies(model),
        ...pingPongs(model),
      ],
      ({ node }) => node,
    ),
};

const breaksCycle = (guard: Guard): boolean =>
  readsEditingFlag(guard) || readsOriginFlag(guard) || comparisonsIn(guard).length > 0;

/** `if (value === undefined) send(fallback)` supplies a value once, and returns none. */
const fillsGap = ({ condition }: Guard): boolean =>
  ts.isIfStatement(condition.parent) &&
  !exits(condition.parent.thenStatement) &&
  /[^!]==+ ?(undefined|null)\b/.test(condition.getText());

const isUnguarded = (model: Model, step: Step): boolean =>
  !guardsOf(model, step, (step as Partial<SendStep>).send).some(
    (guard) => breaksCycle(guard) || fillsGap(guard) || readsFlagRef(model, step, guard),
  );

function echo(outward: Step, arrival: WriteStep, ref: StateRef): SourceProblem {
  return {
    node: entryOf(outward),
    message: `\`${nameOf(ref)}\` is sent out whenever it changes, also when the change came from outside, so it goes back as if the user had made it. Send it from the user's action, or mark edits with a flag and test that.`,
    related: [
      { node: outward.trigger.node, message: `This runs whenever \`${nameOf(ref)}\` changes.` },
      { node: arrival.write.node, message: 'The value from outside is written here.' },
    ],
    state: [ref],
  };
}

function* echoingEffects(model: Model): Iterable<SourceProblem> {
  for (const effect of model.effects) {
    for (const cause of causesOf(model, effect).filter(({ unstable }) => !unstable)) {
      const found =
        echoOfMessage(model, effect, cause) ??
        echoOfInput(model, effect, cause) ??
        savedPlaceholder(model, effect, cause);
      if (found) yield found;
    }
  }
}

const TAKES_EDITS = /\b(save|update|set|changed?|commit|edit|input|submit|persist|sync)\b/;
const WRITES_FILE = /^(applyEdit|writeFile(Sync)?)$/;
const SAVES = /\b(save|update|upsert|set|changed?|sync|persist|write|edit|store)\b/;

/**
 * Whether a send returns an arrived value to its owner. A request that merely names the value does not, nor does the
 * report of a state that the message only commanded, nor a value that its receiver passes on elsewhere.
 */
function returnsToOwner(model: Model, { send }: SendStep, arrival: WriteStep, ref?: StateRef): boolean {
  const { trigger, write, frame } = arrival;
  if (trigger.kind !== 'message' || !arrival.inbound || (trigger as Handler).listener.from !== send.to) return false;
  const transports = [(trigger as Handler).listener.transport, send.transport];
  const isOtherPeer = transports.filter((transport) => transport === 'socket').length === 1;
  if (isOtherPeer || isIdle(model, trigger as Handler)) return false;
  const isCopy =
    isSnapshot(write) ||
    (!!write.value && write.value === trigger.callback) ||
    (!!write.value &&
      originsOf(model.program, startAt(write.value, [], frame)).some(({ node }) => model.inbox.parameters.has(node)));
  const isSameType = (trigger as Handler).type === send.type;
  if (!isCopy) return false;
  const handlers = model.handlersOf(send);
  const persists = handlers
    .map(model.trace)
    .some(
      ({ writes, steps }) =>
        writes.some((step) => step.inbound && isStorage(step.write.holder.container)) ||
        steps.some(({ node }) => isCall(node) && WRITES_FILE.test(calleeName(node))),
    );
  // A type that only names the value, such as "theme", saves it if its handler stores it and announces it again.
  if (!isSameType && !SAVES.test(words(send.type ?? '')))
    return persists && words(send.type ?? '') === words(nameOf(ref ?? write)) && !!answerReaching(model, send, trigger);
  return (
    (handlers.length === 0 &&
      !mentionsOf(model, send.type ?? '').some((node) => model.program.sideOf(node) === send.to)) ||
    isSameType ||
    persists ||
    /^save/i.test(send.type ?? '') ||
    !!answerReaching(model, send, trigger)
  );
}

function echoOfMessage(model: Model, effect: EffectHook, ref: StateRef): SourceProblem | undefined {
  for (const step of isMirrored(model, ref) ? model.trace(effect).sends : []) {
    const arrival = model.stepsWriting(ref).find((other) => returnsToOwner(model, step, other, ref));
    // A test may decide that the value needs mending, when the effect itself passes something else.
    const isPlain = (): boolean =>
      carries(model, { ...step, node: entryOf(step), frame: undefined }, ref) || guardsOf(model, step).length === 0;
    if (arrival && carries(model, step, ref) && isPlain() && isUnguarded(model, step)) return echo(step, arrival, ref);
  }
  return undefined;
}

/** One effect asks for a value as the component mounts, and another saves it at once, before the reply has come. */
function savedPlaceholder(model: Model, effect: EffectHook, ref: StateRef): SourceProblem | undefined {
  const component = enclosingFunction(effect.node);
  if (effect.label !== 'useEffect' || componentOf(ref.holder) !== component) return undefined;
  const isLoad = ({ inbound, trigger }: WriteStep): boolean =>
    inbound && trigger !== effect && trigger.kind === 'effect' && enclosingFunction(trigger.node) === component;
  for (const load of model.stepsWriting(ref).filter(isLoad)) {
    const subjects = model.trace(load.trigger).sends.map(({ send }) => subjectOf(send.type));
    const save = model
      .trace(effect)
      .sends.find(
        (step) =>
          !isQuery(step) &&
          subjects.includes(subjectOf(step.send.type)) &&
          !isDelayed(step.frame) &&
          carries(model, step, ref) &&
          guardsOf(model, step).length === 0,
      );
    if (save) return echo(save, load, ref);
  }
  return undefined;
}

const isQuery = (step: Step): boolean => 'send' in step && !SAVES.test(words((step as SendStep).send.type ?? ''));

const takesEdits = ({ node }: Step): boolean => isCall(node) && TAKES_EDITS.test(words(calleeName(node)));

function echoOfInput(model: Model, effect: EffectHook, ref: StateRef): SourceProblem | undefined {
  const component = componentOf(ref.holder);
  if (component !== enclosingFunction(effect.node)) return undefined;
  const resync = resyncsOf(model).find((other) => other.effect !== effect && other.step.write.holder === ref.holder);
  if (!resync) return undefined;
  const outward = outwardSteps(model, effect, component).find(
    (step) =>
      ('send' in step ? !isQuery(step) : takesEdits(step)) && carries(model, step, ref) && isUnguarded(model, step),
  );
  if (!outward) return undefined;
  // The echo does harm where it is saved. An owner out of sight is taken to save what came from another side.
  const { sends } = model.trace(effect);
  const isSaved =
    sends.length > 0
      ? !sends.every(isQuery)
      : leavesPage(model, effect) || (resync.mirrored && !staysOnPage(model, outward, component));
  return { ...echo(outward, resync.step, ref), severity: isSaved ? undefined : 'info' };
}

function* echoingSubscriptions(model: Model): Iterable<SourceProblem> {
  for (const trigger of model.triggers.filter(({ kind }) => kind === 'subscription')) {
    for (const step of model
      .trace(trigger)
      .sends.filter((sent) => sent.send.from === 'view' && isUnguarded(model, sent))) {
      const arrival = watchedBy(model, trigger)
        .flatMap((ref) => model.stepsWriting(ref))
        .find((other) => returnsToOwner(model, step, other));
      if (arrival) yield echo(step, arrival, arrival.write);
    }
  }
}

/** A handler that applies a value through the user's own action, which also sends it. */
function* echoingActions(model: Model): Iterable<SourceProblem> {
  for (const handler of model.handlers.filter(({ type, listener }) => subjectOf(type) && listener.to === 'view')) {
    const { sends, writes } = model.trace(handler);
    for (const step of sends.filter(
      ({ send }) => send.type !== handler.type && subjectOf(send.type) === subjectOf(handler.type),
    )) {
      const arrival = writes.find(({ inbound, frame }) => inbound && frame === step.frame);
      const isUsers = model.stepsSending(step.send).some(({ trigger }) => trigger.kind === 'user');
      if (!arrival || !isUsers || isQuery(step) || !isUnguarded(model, step)) continue;
      yield {
        node: entryOf(step),
        message: `The ${handler.label} is applied through the user's own action, which sends it back as "${step.send.type}". Write the value without sending it.`,
        related: [{ node: step.node, message: 'It is sent back here.' }],
        state: [arrival.write],
      };
    }
  }
}

function* echoingEditors(model: Model): Iterable<SourceProblem> {
  for (const { name, fill, sent, arrival, firesChange } of refillsOf(model)) {
    if (!firesChange || !isUnguarded(model, sent) || !isUnguarded(model, fill)) continue;
    yield {
      node: entryOf(sent),
      message: `\`${name}\` reports every change, also the one that a message has just made, so the text goes back as if the user had typed it. Set a flag while applying the message, and test it here.`,
      related: [{ node: fill.node, message: `The ${arrival.trigger.label} changes it here.` }],
    };
  }
}

function* endlessReplies(model: Model): Iterable<SourceProblem> {
  const replies = repliesInKind(model);
  for (const reply of replies) {
    const answer =
      replies.find((other) => other.to === reply.from && other.transport === reply.transport) ??
      typedAnswer(model, reply);
    if (!answer) continue;
    yield {
      node: reply.anchor,
      message:
        'Every message is answered with its own type, and the other side answers in kind, so replies bounce between them for ever. Mark replies and do not answer them.',
      related: [{ node: answer.anchor, message: 'The other side answers here.' }],
    };
  }
}

/** Two handlers that each send the other's message, whatever it holds. */
function* pingPongs(model: Model): Iterable<SourceProblem> {
  const certain = (handler: Handler): SendStep[] =>
    model
      .trace(handler)
      .sends.filter(
        (step) =>
          depthOf(step.frame) - depthOf(handler.entries[0]?.frame) < 3 && guardsOf(model, step, step.send).length === 0,
      );
  for (const handler of model.handlers.filter(
    ({ type, listener }) => type !== undefined && listener.to === 'view' && listener.from !== 'view',
  )) {
    for (const out of certain(handler)) {
      const back = model
        .handlersOf(out.send)
        .flatMap(certain)
        .find(({ send }) => model.handlersOf(send).includes(handler));
      if (!back) continue;
      yield {
        node: out.node,
        message: `"${handler.type}" is always answered with "${out.send.type}", and that with "${handler.type}" again, so they bounce for ever. Stop when nothing has changed.`,
        related: [
          { node: handler.node, message: `"${handler.type}" arrives here.` },
          { node: back.node, message: `The other side sends "${handler.type}" again here.` },
        ],
      };
    }
  }
}
