import { uniqueBy } from '../collections';
import { causesOf, holdsPrimitive, stateFeeding } from '../model/dependencies';
import {
  carries,
  componentOf,
  leavesPage,
  outwardSteps,
  resyncsOf,
  staysOnPage,
  updatesSource,
  type Resync,
} from '../model/drafts';
import { echoOf, isEdit, isProtected, keepsInput, sharesInput, SLIDING_CONTROL } from '../model/edits';
import { comparisonsIn, entryOf, guardsOf, onOnePath } from '../model/guards';
import type { Model } from '../model/model';
import {
  nameOf,
  type Handler,
  type Holder,
  type SendStep,
  type Step,
  type Write,
  type WriteStep,
} from '../model/parts';
import { onlyAsks, recurs } from '../model/purpose';
import { isDelayed } from '../model/tracer';
import { isPrimitiveType } from '../program/declared-types';
import ts from '../syntax/compiler';
import { excerpt, words } from '../syntax/names';
import { descendants, enclosingFunction, isPrimitive, keyOf, lastName } from '../syntax/nodes';
import { overwrittenByEcho } from './pending-edit-echoes';
import type { Evidence, SourceProblem, SourceRule } from './rule';

/** What is typed into a picker only narrows its list, and is meant to give way to the choice. */
const SEARCH_BOX = /^(search|filter) (term|text|value|query)$|^filtered\b/;
const COMMITS = /^on(Blur|(Mouse|Pointer)Up|\w*Commit(ted)?|ChangeEnd)$/;

const field = (resync: string): string => `export function TitleField({ title }) {
  const [draft, setDraft] = useState(title);
  const pending = useRef(false);
  const saveSoon = useDebouncedCallback((text) => {
    pending.current = false;
    vscode.postMessage({ type: 'rename', text });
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
  why: `An edit takes time to reach its owner and come back. If the user types on meanwhile, and the returning value is copied into the field unconditionally, the newest keystrokes vanish. The same holds for a field or editor that shows the other side's echo directly, and for typed text that is replaced by the reply to a keystroke, by a poll, or by a suggestion that an effect makes after a wait. In a custom editor, the echo is the change of the text document, whether the page sends as the user types, from an effect, or on a save whose echo it puts off.

The rule is silent when the write-back reads a focus, drag, dirty or pending flag, when either side recognises the echo of an edit, when the user cannot edit the value or only ticks or picks it, and when the owner is a parent that takes each edit at once. Any variable that the edit sets and its way back reads is such a flag; setting one without reading it does not count. A draft gets advice when the code shows no round trip for it. A field that commits only on blur gets advice, since its own edit returns when the typing is over.`,
  example: {
    bad: { 'field.jsx': field('setDraft(title);') },
    good: { 'field.jsx': field('if (!pending.current) setDraft(title);') },
  },
  check: (model) => [
    ...uniqueBy(
      resyncsOf(model).flatMap((resync) => overwrittenDraft(model, resync) ?? []),
      ({ related }) => related[0]?.node,
    ),
    ...overwrittenByEcho(model),
  ],
};

function overwrittenDraft(model: Model, resync: Resync): SourceProblem | undefined {
  const { effect, step, input } = resync;
  const { write } = step;
  const edits = model.stepsWriting(write).filter((other) => isEdit(model, other) && keepsInput(model, other));
  const edit = edits[0]?.write.node ?? exposedSetter(model, write.holder);
  if (!edit || SEARCH_BOX.test(words(nameOf(write))) || isProtected(model, step, write)) return undefined;
  if (waitsForAnotherItem(model, resync)) return undefined;
  const outward = slowWayOut(model, resync, edits);
  // What is committed on blur comes back when the typing is over, so only somebody else's change can disturb it.
  const racesEdit = !!outward && !endsTyping(outward) && comesBackLate(model, resync, outward);
  const isCertain = racesEdit || isRemadeOften(model, resync);
  if (!outward && !isCertain) return undefined;
  const travel: Evidence[] = outward
    ? [{ node: entryOf(outward), message: 'The edit leaves for its owner here, and comes back later.' }]
    : [];
  return {
    node: write.node,
    severity: isCertain ? undefined : 'info',
    message: `\`${nameOf(write)}\` is reset whenever \`${excerpt(input)}\` changes, even while the user is editing it, so the newest input is lost. Skip the reset while an edit is pending.`,
    related: [
      { node: effect.node, message: `This effect runs when \`${excerpt(input)}\` changes.` },
      { node: edit, message: 'The user edits it here.' },
      ...travel,
    ],
    state: [write],
  };
}

/** Whether the code shows a round trip. Where both the draft's source and the edit's way are in sight, an echo must join them. */
function comesBackLate(model: Model, resync: Resync, { trigger }: Step): boolean {
  const { sends } = model.trace(trigger);
  const arrivals = stateFeeding(model, resync.input)
    .flatMap((ref) => model.stepsWriting(ref))
    .filter(({ inbound }) => inbound);
  const isInSight =
    arrivals.length > 0 && sends.length > 0 && sends.every(({ send }) => model.handlersOf(send).length > 0);
  if (!isInSight && !updatesSource(model, trigger, resync)) return resync.mirrored || leavesPage(model, trigger);
  return arrivals
    .filter((step) => !isProtected(model, step, step.write))
    .some((arrival) => arrival.trigger === trigger || sends.some((sent) => echoOf(model, sent, arrival.trigger)));
}

/** An effect that only asks about the draft hands it to no owner. */
const looksUp = (step: Step): boolean => 'send' in step && onlyAsks((step as SendStep).send);

/** A blur, or the commit of anything but a slider, which the user can take hold of again at once. */
function endsTyping({ trigger: { label, node } }: Step): boolean {
  const slides = ts.isJsxAttribute(node) && SLIDING_CONTROL.test(lastName(node.parent.parent.tagName));
  return label === 'onBlur' || (label.includes('Commit') && !slides);
}

/** The reset runs only when another dependency, which names the edited item, differs from the one kept in a ref. */
function waitsForAnotherItem(model: Model, { effect, step, input }: Resync): boolean {
  const others = (effect.dependencies ?? []).filter((other) => other !== input).map((other) => other.getText());
  const isChangeOfOther = (kept: ts.Node, now: ts.Node): boolean =>
    lastName(kept) === 'current' && others.includes(now.getText());
  return guardsOf(model, step, step.write)
    .flatMap(comparisonsIn)
    .some(({ left, right }) => isChangeOfOther(left, right) || isChangeOfOther(right, left));
}

/** The step in which the edit leaves for an owner that takes time to answer. */
function slowWayOut(
  model: Model,
  { effect, step: { write }, mirrored }: Resync,
  edits: readonly WriteStep[],
): Step | undefined {
  const component = componentOf(write.holder);
  const withEdit = edits.flatMap((edit) =>
    outwardSteps(model, edit.trigger, component).filter(
      (outward) => onOnePath(edit, outward) && sharesInput(model, edit, outward),
    ),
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
  const ways = [...withEdit, ...later.filter((outward) => !looksUp(outward))].filter(
    (outward) => isSlow(outward) || (mirrored && !staysOnPage(model, outward, component)),
  );
  return ways.find((outward) => !endsTyping(outward)) ?? ways[0];
}

/** An object that is new in every snapshot, or in every render, resets the draft even when nothing has changed. */
function isRemadeOften(model: Model, { effect, input, step }: Resync): boolean {
  const isOfDialog = effect.dependencies?.some((dependency) =>
    /\b(open|opened|visible|show)\b/.test(words(lastName(dependency))),
  );
  if (isOfDialog || holdsPrimitive(model, step.write) || !showsObject(model, step.write, input)) return false;
  return causesOf(model, effect).some(
    (cause) =>
      cause.dependency === input &&
      cause.below.length === 0 &&
      !holdsPrimitive(model, cause) &&
      model
        .stepsWriting(cause)
        .some(({ inbound, trigger }) => inbound && trigger.kind === 'message' && recurs(model, trigger as Handler)),
  );
}

/** Whether the draft is built as a record or list, or is taken from a part of the input. */
function showsObject(model: Model, { holder, value }: Write, input: ts.Node): boolean {
  const isCompound = (node: ts.Node): node is ts.Node =>
    ts.isObjectLiteralExpression(node) || ts.isArrayLiteralExpression(node);
  const values = [holder.initial, ...holder.writes.map((write) => write.value)];
  const parts = value ? descendants(value, ts.isPropertyAccessExpression) : [];
  return (
    holder.fields.size > 0 ||
    (!!holder.type && !isPrimitiveType(model.program.files, holder.type)) ||
    values.some((written) => !!written && descendants(written, isCompound).length > 0) ||
    parts.some(({ expression }) => expression.getText() === input.getText())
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
