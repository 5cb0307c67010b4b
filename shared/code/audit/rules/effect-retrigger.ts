import { alwaysChanges, canSettle, mayComeToRest, toggledFlag } from '../model/cycles';
import { causesOf, type Cause } from '../model/dependencies';
import { carries } from '../model/drafts';
import { comparisonsIn, guardsOf, recognisesEcho, type Guard } from '../model/guards';
import type { Model } from '../model/model';
import { nameOf, touches, type EffectHook, type Handler, type Send, type Step, type WriteStep } from '../model/parts';
import { answerReaching, subjectOf } from '../model/round-trips';
import { startUpOf } from '../model/start-up';
import { inputsOf, originsOf, startAt, type Frame } from '../program/flow';
import ts from '../syntax/compiler';
import { excerpt, words } from '../syntax/names';
import { calleeName, contains, enclosingClass, isCall, isThis, lastName, receiverOf, userOf } from '../syntax/nodes';
import type { Evidence, SourceProblem, SourceRule } from './rule';

const page = (dependencies: string): string => `const vscode = acquireVsCodeApi();
export function Settings() {
  const [config, setConfig] = useState({});
  useEvent('message', ({ data }) => {
    if (data.type === 'config') setConfig(data.config);
  });
  useEffect(() => {
    vscode.postMessage({ type: 'ready' });
  }, [${dependencies}]);
  return <Form config={config} />;
}
`;
const host = `export function listen({ webview }, config) {
  webview.onDidReceiveMessage((message) => {
    if (message.type === 'ready') webview.postMessage({ type: 'config', config });
  });
}
`;

export const effectRetrigger: SourceRule = {
  id: 'source/effect-retrigger',
  severity: 'warning',
  summary: 'An effect does not depend on what it changes, and start-up does not depend on mirrored state.',
  why: `An effect that sends, connects or writes runs again when a dependency changes. If its own write, or the reply to its message, changes that dependency, it never stops. Every message is a fresh copy, so a mirrored or fetched object changes even when its contents do not, and a flag that is raised for a wait and lowered after it changes twice in each run. Dependencies are followed through \`useCallback\`, \`useMemo\`, contexts and props. A list that each render computes, the default of an omitted prop and a parent's inline callback are new each time too, and two effects can feed each other.

The rule is silent when the effect only swaps a listener, when a once-flag or a test of the dependency guards it, and when the write keeps the same value. A test that every run passes guards nothing: that the dependency is present, that a list is still empty, or one of values that the effect leaves alone. An effect's own write gets advice behind any other computed test, or when it depends on a fallback such as \`?? {}\`. Leaving the dependency out on purpose, or reading it through a ref, is a proper fix.`,
  example: {
    bad: { 'settings.jsx': page('config'), 'host.js': host },
    good: { 'settings.jsx': page(''), 'host.js': host },
  },
  *check(model) {
    for (const effect of model.effects) {
      yield* throughClass(model, effect);
      for (const cause of causesOf(model, effect)) {
        const cycle =
          ownWrite(model, effect, cause) ??
          busyFlag(model, effect, cause) ??
          reply(model, effect, cause) ??
          restart(model, effect, cause) ??
          relay(model, effect, cause);
        if (!cycle) continue;
        yield problem(effect, cause, cycle);
        break;
      }
    }
  },
};

interface Cycle {
  /** Completes "This effect …". */
  readonly story: string;
  readonly evidence: readonly Evidence[];
  readonly severity?: SourceProblem['severity'];
}

function problem(effect: EffectHook, cause: Cause, { story, evidence, severity }: Cycle): SourceProblem {
  const [node, state] = [effect.node, [cause]];
  if (!effect.dependencies) {
    return {
      node,
      state,
      severity,
      related: evidence,
      message: `This effect ${story} It has no dependency list, so the render that follows runs it again. Give it one.`,
    };
  }
  const name = `\`${excerpt(cause.dependency)}\``;
  const [outcome, advice, link] = cause.unstable
    ? [
        `The render that follows makes its dependency ${name} anew`,
        'Memoise the dependency, or guard the effect.',
        'Made anew in every render.',
      ]
    : [
        `That changes its dependency ${name}`,
        'Act from the event instead, read the value through a ref, or guard the effect.',
        `${name} changes with this.`,
      ];
  const links = cause.through.map((inner) => ({ node: inner, message: link }));
  return {
    node,
    state,
    severity,
    message: `This effect ${story} ${outcome}, so it runs again. ${advice}`,
    related: [...evidence, ...links, { node: cause.dependency, message: 'The effect depends on it here.' }],
  };
}

function ownWrite(model: Model, effect: EffectHook, cause: Cause): Cycle | undefined {
  const step = model
    .trace(effect)
    .writes.find(
      (own) =>
        touches(own.write, cause) && alwaysChanges(model, cause, own) && !canSettle(model, cause, own, own.write),
    );
  return (
    step && {
      severity: mayComeToRest(model, cause, step) ? 'info' : undefined,
      story: `gives \`${nameOf(step.write)}\` a new value each time.`,
      evidence: [{ node: step.write.node, message: `The effect writes \`${nameOf(step.write)}\` here.` }],
    }
  );
}

function busyFlag(model: Model, effect: EffectHook, cause: Cause): Cycle | undefined {
  const step = toggledFlag(model, effect, cause);
  return (
    step && {
      story: `raises \`${nameOf(step.write)}\` while it waits, and lowers it afterwards.`,
      evidence: [{ node: step.write.node, message: `\`${nameOf(step.write)}\` is raised here.` }],
    }
  );
}

/** The effect calls a prop that a class component makes in each render, and that sets the state of that class. */
function throughClass(model: Model, effect: EffectHook): SourceProblem[] {
  const { steps } = model.trace(effect);
  const setsState = ({ node }: Step): boolean =>
    isCall(node) && calleeName(node) === 'setState' && isThis(receiverOf(node) ?? node);
  for (const step of steps.filter(setsState)) {
    const made = outermostFrame(step.frame)?.fn;
    const isInline = !!made && !!enclosingClass(made) && ts.isJsxExpression(made.parent);
    const dependency = effect.dependencies?.find((one) => isInline && model.program.functionsOf(one).includes(made));
    const mayEnd = (guard: Guard): boolean =>
      contains(effect.node, guard.condition) || comparisonsIn(guard).length > 0 || guard.names.includes('state');
    if (!made || !dependency || guardsOf(model, step).some(mayEnd)) continue;
    return [
      {
        node: effect.node,
        message: `This effect sets its parent's state. The render that follows makes its dependency \`${excerpt(dependency)}\` anew, so it runs again. Pass a method of the parent instead, or guard the effect.`,
        related: [
          { node: step.node, message: "The parent's state is set here." },
          { node: made, message: 'Made anew in every render.' },
        ],
      },
    ];
  }
  return [];
}

const outermostFrame = (frame: Frame | undefined): Frame | undefined =>
  frame?.parent ? outermostFrame(frame.parent) : frame;

/** The effect copies its dependency into state from which a second effect makes that dependency anew. */
function relay(model: Model, effect: EffectHook, cause: Cause): Cycle | undefined {
  const isCertain = (step: WriteStep): boolean => guardsOf(model, step, step.write).length === 0;
  for (const back of cause.unstable ? [] : model.stepsWriting(cause)) {
    if (back.trigger.kind !== 'effect' || back.trigger === effect || back.inbound) continue;
    if (!isCertain(back) || !alwaysChanges(model, cause, back)) continue;
    const middles = causesOf(model, back.trigger as EffectHook).filter(
      ({ unstable, below, holder }) => !unstable && below.length === 0 && holder !== cause.holder,
    );
    const isCopy = ({ write: { value }, frame }: WriteStep): boolean =>
      !!value &&
      originsOf(model.program, startAt(value, [], frame)).some(
        ({ node, path }) => node === userOf(cause.holder.initial ?? node) && path.join() === '0',
      );
    const passesOn = (step: WriteStep, middle: Cause): boolean =>
      touches(step.write, middle) &&
      // Two effects that each make a new value are reported once.
      (isCopy(step) || (alwaysChanges(model, middle, step) && effect.node.pos < back.trigger.node.pos));
    const forth = model
      .trace(effect)
      .writes.find((step) => middles.some((one) => passesOn(step, one)) && isCertain(step));
    if (!forth) continue;
    return {
      story: `writes \`${nameOf(forth.write)}\`, and a second effect then gives \`${nameOf(cause)}\` a new value.`,
      evidence: [
        { node: forth.write.node, message: `The effect writes \`${nameOf(forth.write)}\` here.` },
        { node: back.write.node, message: `The second effect replaces \`${nameOf(cause)}\` here.` },
      ],
    };
  }
  return undefined;
}

function reply(model: Model, effect: EffectHook, cause: Cause): Cycle | undefined {
  const dropsOwnEcho = (step: WriteStep): boolean =>
    guardsOf(model, step, step.write).some(
      (guard) => recognisesEcho(guard) || guard.names.some((name) => /\b(edit|origin|sender) id$/.test(name)),
    );
  const arrivals = model
    .stepsWriting(cause)
    .filter((step) => step.trigger.kind === 'message' && alwaysChanges(model, cause, step) && !dropsOwnEcho(step));
  for (const sent of arrivals.length > 0 ? model.trace(effect).sends : []) {
    for (const arrival of canSettle(model, cause, sent, sent.send) ? [] : arrivals) {
      const answer = answerReaching(model, sent.send, arrival.trigger);
      if (!answer && !isLikelyAnswer(model, sent.send, arrival)) continue;
      return {
        story: `sends "${sent.send.type}", and the ${arrival.trigger.label} that answers it replaces \`${nameOf(cause)}\`.`,
        evidence: [
          { node: sent.node, message: `The effect sends "${sent.send.type}".` },
          ...(answer ? [{ node: answer.node, message: `Its handler answers with "${answer.send.type}".` }] : []),
          { node: arrival.write.node, message: `The answer replaces \`${nameOf(cause)}\`.` },
        ],
      };
    }
  }
  return undefined;
}

/** Where the other side is not in the audit, go by names: "getConfig" and "updateConfig" are answered with "config". */
function isLikelyAnswer(model: Model, send: Send, { trigger }: WriteStep): boolean {
  const { type, listener } = trigger as Handler;
  if (model.handlersOf(send).length > 0 || listener.transport !== send.transport) return false;
  return subjectOf(type) !== '' && subjectOf(type) === subjectOf(send.type);
}

/** The effect starts something up, and depends on state that the other side, or the connection itself, writes. */
function restart(model: Model, effect: EffectHook, cause: Cause): Cycle | undefined {
  const start = startUpOf(model, effect);
  if (!start || !effect.dependencies || canSettle(model, cause, start)) return undefined;
  const { steps, sends, writes } = model.trace(effect);
  const isSetUpByEffect = ({ trigger }: Step): boolean =>
    trigger !== effect && trigger.kind !== 'user' && steps.some(({ node }) => node === trigger.node);
  const isPushed = (step: WriteStep): boolean =>
    !cause.unstable && step.inbound && step.trigger.kind === 'message' && alwaysChanges(model, cause, step);
  // Even a plain value repeats the greeting each time it changes, and the answer then sets it back.
  const greeting = sends.find((sent) => sent === start && sent.send.from === 'view' && !carries(model, sent, cause));
  // A page that is given another item to show has reason to greet again.
  if (greeting && /\b(id|uri|key)$/.test(words(lastName(cause.dependency)))) return undefined;
  const answersGreeting = ({ inbound, trigger }: WriteStep): boolean =>
    !!greeting && !cause.unstable && inbound && !!answerReaching(model, greeting.send, trigger);
  const storesConnection = ({ write, frame }: WriteStep): boolean =>
    touches(write, cause) && !!write.value && inputsOf(model.program, write.value, frame).has(start.node);
  const arrival =
    model.stepsWriting(cause).find((step) => isSetUpByEffect(step) || isPushed(step) || answersGreeting(step)) ??
    writes.find((step) => !step.inbound && storesConnection(step));
  return (
    arrival && {
      story: `starts up with \`${excerpt(start.node)}\`, and ${arrival.trigger.label} then writes \`${nameOf(cause)}\`.`,
      evidence: [
        { node: start.node, message: 'The effect starts up here.' },
        { node: arrival.write.node, message: `\`${nameOf(cause)}\` is written here.` },
      ],
    }
  );
}
