import ts from 'typescript';
import { uniqueBy } from '../collections';
import { causesOf, holdsPrimitive } from '../model/dependencies';
import { carries, componentOf, outwardSteps, resyncsOf, type Resync } from '../model/drafts';
import { checksIdentity, entryOf, guardsOf, isDelayed, ordersMessages, readsEditingFlag } from '../model/guards';
import type { Model } from '../model/model';
import { isSnapshot, nameOf, type EffectHook, type Holder, type Step, type WriteStep } from '../model/parts';
import { inputsOf } from '../program/flow';
import { excerpt } from '../syntax/names';
import { argumentsOf, enclosingFunction, isCall, isPrimitive, keyOf } from '../syntax/nodes';
import { causeOf, type Evidence, type SourceProblem, type SourceRule } from './rule';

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

The rule is silent when the write-back reads a focus, drag, dirty or pending flag, when the user cannot edit the value, and when the owner is a parent that takes each edit at once. Setting such a flag without reading it does not count.`,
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
  ],
};

const isProtected = (model: Model, step: WriteStep): boolean =>
  guardsOf(model, step, step.write).some(
    (guard) => readsEditingFlag(guard) || ordersMessages(guard) || checksIdentity(guard),
  );

const isEdit = ({ trigger, write, inbound }: WriteStep): boolean =>
  trigger.kind === 'user' &&
  !inbound &&
  /change|input|key|drag|move/i.test(trigger.label) &&
  !!write.value &&
  !isPrimitive(write.value);

function overwrittenDraft(model: Model, { effect, step, input, mirrored }: Resync): SourceProblem | undefined {
  const { write } = step;
  const edits = model.stepsWriting(write).filter(isEdit);
  const edit = edits[0]?.write.node ?? exposedSetter(model, write.holder);
  if (!edit || isProtected(model, step)) return undefined;
  const component = componentOf(write.holder);
  const ofEdits = edits.flatMap((typed) =>
    outwardSteps(model, typed.trigger, component).filter((outward) => sharesInput(model, typed, outward)),
  );
  const ofEffects = model.effects
    .filter((other) => other !== effect && enclosingFunction(other.node) === component)
    .flatMap((other) => outwardSteps(model, other, component).filter((outward) => carries(model, outward, write)));
  const slow = [...ofEdits, ...ofEffects].find(
    (outward) => 'send' in outward || isDelayed(outward.frame) || /debounce|throttle/i.test(outward.trigger.label),
  );
  const outward: Step | undefined = slow ?? (mirrored ? (ofEdits[0] ?? ofEffects[0]) : undefined);
  // A mirrored object is new in every snapshot, so it replaces the draft even when the edit has not left.
  if (!outward && (!mirrored || !isNewInEverySnapshot(model, effect, input) || holdsPrimitive(model, write)))
    return undefined;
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

const isNewInEverySnapshot = (model: Model, effect: EffectHook, input: ts.Node): boolean =>
  causesOf(model, effect).some(
    (cause) => cause.dependency === input && cause.below.length === 0 && !holdsPrimitive(model, cause),
  );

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
    const trip = sends.find(({ sent }) =>
      model
        .handlersOf(sent.send)
        .some((handler) =>
          model.trace(handler).sends.some(({ send }) => model.handlersOf(send).some((back) => back === trigger)),
        ),
    );
    if (!trip || isProtected(model, step)) return [];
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
