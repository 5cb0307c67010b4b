import { uniqueBy } from '../collections';
import { refillsOf } from '../model/controls';
import { causesOf, holdsPrimitive } from '../model/dependencies';
import { carries, componentOf, isMirrored, outwardSteps, resyncsOf, type Resync } from '../model/drafts';
import { checksIdentity, entryOf, guardsOf, ordersMessages, readsEditingFlag, readsOriginFlag } from '../model/guards';
import type { Model } from '../model/model';
import { isSnapshot, nameOf, type Holder, type Operation, type Step, type WriteStep } from '../model/parts';
import { answerReaching } from '../model/round-trips';
import { isDelayed } from '../model/tracer';
import { inputsOf } from '../program/flow';
import ts from '../syntax/compiler';
import { excerpt, words } from '../syntax/names';
import { argumentsOf, enclosingFunction, isCall, isPrimitive, keyOf, lastName } from '../syntax/nodes';
import { causeOf, type Evidence, type SourceProblem, type SourceRule } from './rule';

/** What is typed into a picker only narrows its list, and is meant to give way to the choice. */
const SEARCH_BOX = /^(search|filter) (term|text|value|query)$|^filtered\b/;
const DISCRETE_CONTROL = /checkbox|toggle|switch|select|dropdown|radio|picker|combobox|listbox|menu|tabs/i;
const COMMITS = /^on(Blur|(Mouse|Pointer)Up|\w*Commit(ted)?|ChangeEnd)$/;

const field = (resync: string): string => `export function TitleField({ title, onSave }) {
  const [draft, setDraft] = useState(title);
  const pending = useRef(false);
  const saveSoon = useDebouncedCallback((text) => {
    pending.current = false;
    onSave(text);
  }, 300);
  useEffect(() => {
    ${resync}
  }, [title]);
  const edit = ({ target }) => {
    pending.current = true;
    setDraft(target.value);
    saveSoon(target.value);
  };
  return <input value={draft} onChange={edit} />;
}
`;

export const pendingEditOverwrite: SourceRule = {
  id: 'source/pending-edit-overwrite',
  severity: 'warning',
  summary: "The owner's copy of a value is not written over the user's unfinished edit.",
  why: `An edit takes time to reach its owner and come back. If the user types on meanwhile, and the returning value is copied into the field unconditionally, the newest keystrokes vanish.

The rule is silent when the write-back reads a focus, drag, dirty or pending flag, when the user cannot edit the value or only ticks or picks it, and when the owner is a parent that takes each edit at once. Setting such a flag without reading it does not count.`,
  example: {
    bad: { 'field.jsx': field('setDraft(title);') },
    good: { 'field.jsx': field('if (!pending.current) setDraft(title);') },
  },
  check: (model) => [
    ...uniqueBy(
      resyncsOf(model).flatMap((resync) => overwrittenDraft(model, resync) ?? []),
      ({ related }) => related[0]?.node,
    ),
    ...overwrittenByMessage(model),
    ...overwrittenControls(model),
  ],
};

const isProtected = (model: Model, step: Step, operation?: Operation): boolean =>
  guardsOf(model, step, operation).some(
    (guard) => readsEditingFlag(guard) || ordersMessages(guard) || checksIdentity(guard),
  );

/** Typing or dragging, which goes on while an earlier value travels. A tick or a pick is over at once. */
function isEdit({ trigger: { kind, label, node }, write: { value }, inbound }: WriteStep): boolean {
  const element = ts.isJsxAttribute(node) ? node.parent.parent : undefined;
  const isDiscrete =
    element && (DISCRETE_CONTROL.test(lastName(element.tagName)) || /\bchecked=/.test(element.attributes.getText()));
  return (
    kind === 'user' &&
    !inbound &&
    !isDiscrete &&
    /change|input|keyup|drag$|move/i.test(label) &&
    !!value &&
    !isPrimitive(value)
  );
}

function overwrittenDraft(model: Model, resync: Resync): SourceProblem | undefined {
  const { effect, step, input } = resync;
  const { write } = step;
  const edits = model.stepsWriting(write).filter(isEdit);
  const edit = edits[0]?.write.node ?? exposedSetter(model, write.holder);
  if (!edit || SEARCH_BOX.test(words(nameOf(write))) || isProtected(model, step, write)) return undefined;
  const outward = slowWayOut(model, resync, edits);
  if (!outward && !isRemadeOften(model, resync)) return undefined;
  const travel: Evidence[] = outward
    ? [{ node: entryOf(outward), message: 'The edit leaves for its owner here, and comes back later.' }]
    : [];
  return {
    node: write.node,
    message: `\`${nameOf(write)}\` is reset whenever \`${excerpt(input)}\` changes, even while the user is editing it, so the newest input is lost. Skip the reset while an edit is pending.`,
    related: [
      { node: effect.node, message: `This effect runs when \`${excerpt(input)}\` changes.` },
      { node: edit, message: 'The user edits it here.' },
      ...travel,
    ],
    state: [write],
  };
}

/** The step in which the edit leaves for an owner that takes time to answer. */
function slowWayOut(
  model: Model,
  { effect, step: { write }, mirrored }: Resync,
  edits: readonly WriteStep[],
): Step | undefined {
  const component = componentOf(write.holder);
  const withEdit = edits.flatMap((edit) =>
    outwardSteps(model, edit.trigger, component).filter((outward) => sharesInput(model, edit, outward)),
  );
  // A button that saves and closes leaves no time to type on, but an effect, a blur or the end of a drag does.
  const commits = model.triggers.filter(
    (trigger) =>
      trigger !== effect &&
      (trigger.kind === 'effect' || COMMITS.test(trigger.label)) &&
      enclosingFunction(trigger.node) === component,
  );
  const later = commits.flatMap((trigger) =>
    outwardSteps(model, trigger, component).filter((outward) => carries(model, outward, write)),
  );
  const isSlow = (outward: Step): boolean =>
    'send' in outward || isDelayed(outward.frame) || /debounce|throttle/i.test(outward.trigger.label);
  return [...withEdit, ...later].find((outward) => mirrored || isSlow(outward));
}

/** An object that is new in every snapshot, or in every render, resets the draft even when nothing has changed. */
function isRemadeOften(model: Model, { effect, input, step }: Resync): boolean {
  const isOfDialog = effect.dependencies?.some((dependency) =>
    /\b(open|opened|visible|show)\b/.test(words(lastName(dependency))),
  );
  if (isOfDialog || holdsPrimitive(model, step.write)) return false;
  return causesOf(model, effect).some(
    (cause) =>
      cause.dependency === input &&
      cause.below.length === 0 &&
      !holdsPrimitive(model, cause) &&
      isMirrored(model, cause),
  );
}

/** Whether an outward step is given what the user entered. */
function sharesInput({ program }: Model, edit: WriteStep, outward: Step): boolean {
  const entered = edit.trigger.entries.flatMap(({ fn }) => fn.parameters);
  const given = isCall(outward.node) ? argumentsOf(outward.node) : [];
  return given.some((argument) =>
    entered.some((parameter) => inputsOf(program, argument, outward.frame).has(parameter)),
  );
}

/** A hook that returns its setter, or a function around it, leaves the editing to its callers. */
function exposedSetter({ program }: Model, holder: Holder): ts.Node | undefined {
  const hook = componentOf(holder);
  const returned = hook ? program.resolver.returnsOf(hook) : [];
  const members = returned.flatMap((value) => {
    if (value.kind !== 'literal' || ts.isJsxAttributes(value.node)) return [];
    const keys = ts.isArrayLiteralExpression(value.node)
      ? ['1']
      : value.node.properties.map(({ name }) => keyOf(name) ?? '').filter((key) => /^(set|on|handle)/.test(key));
    return keys.flatMap((key) => program.resolver.membersOf(value, key));
  });
  if (members.some((member) => member.kind === 'made' && member.call.parent === holder.node && member.path[0] === '1'))
    return holder.node;
  return holder.writes.find(
    ({ node, value }) =>
      value &&
      !isPrimitive(value) &&
      members.some((member) => member.kind === 'function' && member.node === enclosingFunction(node)),
  )?.node;
}

/** Text that the user types, that is sent as it is typed, and that a handler writes back. */
function overwrittenByMessage(model: Model): SourceProblem[] {
  const writeBacks = model.handlers.flatMap((handler) =>
    model.trace(handler).writes.filter((step) => step.inbound && !isSnapshot(step.write)),
  );
  return uniqueBy(writeBacks, ({ write }) => write).flatMap((step) => {
    const { write, trigger } = step;
    const edits = model.stepsWriting(write).filter((other) => isEdit(other) && isTyping(other));
    const sends = edits.flatMap((edit) => model.trace(edit.trigger).sends.map((sent) => ({ edit, sent })));
    const trip = sends.find(({ sent }) => answerReaching(model, sent.send, trigger));
    if (!trip || isProtected(model, step, write)) return [];
    return {
      node: write.node,
      message: `The ${trigger.label} writes \`${nameOf(write)}\` back while the user may still be typing, so the newest input is lost. Skip the write while an edit is pending.`,
      related: [
        { node: trip.edit.write.node, message: `The user edits it here, from ${causeOf(trip.edit)}.` },
        {
          node: trip.sent.node,
          message: `The edit is sent as "${trip.sent.send.type}", which is answered with this message.`,
        },
      ],
      state: [write],
    };
  });
}

const isTyping = ({ trigger, write }: WriteStep): boolean =>
  /input/i.test(trigger.label) || /\.value\b/.test(write.value?.getText() ?? '');

/** The same round trip in a page without a framework. The other side may hold back its own echo instead. */
function overwrittenControls(model: Model): SourceProblem[] {
  return uniqueBy(refillsOf(model), ({ fill }) => fill.node).flatMap(({ name, fill, sent }) => {
    const answer = answerReaching(model, sent.send, fill.trigger);
    if (!answer || isProtected(model, fill) || guardsOf(model, answer, answer.send).some(readsOriginFlag)) return [];
    return {
      node: fill.node,
      message: `The ${fill.trigger.label} refills \`${name}\` while the user may still be typing, so the newest input is lost. Skip it while the control has the focus or an edit is pending.`,
      related: [
        { node: sent.node, message: `Each edit is sent as "${sent.send.type}".` },
        { node: answer.node, message: 'It comes back from here.' },
      ],
    };
  });
}
