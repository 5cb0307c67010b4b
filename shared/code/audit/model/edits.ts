// What the user types or drags, and what protects it until its owner has it.
import { inputsOf, originsOf, startAt } from '../program/flow';
import { mutationOf } from '../state/mutations';
import ts from '../syntax/compiler';
import { words } from '../syntax/names';
import { accessOf, argumentsOf, descendants, isAssignment, isCall, isReset, keyOf, lastName } from '../syntax/nodes';
import {
  checksIdentity,
  guardsOf,
  ordersMessages,
  readsEditingFlag,
  readsOriginFlag,
  recognisesEcho,
  type Guard,
} from './guards';
import type { Model } from './model';
import type { Operation, SendStep, Step, Trigger, WriteStep } from './parts';
import { answerReaching } from './round-trips';

const DISCRETE_CONTROL =
  /checkbox|toggle|switch|select|dropdown|radio|picker|combobox|listbox|menu|tabs|autocomplete$/i;
export const SLIDING_CONTROL = /slider|range|knob|scrub/i;
const TEXT_CONTROL = /(input|textarea|textfield|editor|codemirror|monaco)$/i;
const TAKES_TEXT = /input|text|field|edit|code|monaco|quill|search|number|control/i;
const CONTINUOUS_EVENT = /^on(\w*Change|Input|\w+Move|Drag|PointerDown)$/;
const MAIN_CHANGE = /^on(Value|Text|Content|Input)?(Change|Input)$/;
const TYPED_TEXT = /^(value|getValue|textContent|innerText|innerHTML)$/;
const NO_TEXT = /\b(checked=|type=.{1,2}(checkbox|radio|file|color|date))/;

export const isProtected = (model: Model, step: Step, operation?: Operation): boolean =>
  guardsOf(model, step, operation).some(
    (guard) => readsEditingFlag(guard) || recognisesEcho(guard) || ordersMessages(guard) || checksIdentity(guard),
  );

/** The answer that brings an edit back, unless its sender holds back the echo of the page's own edits. */
export function echoOf(model: Model, { send }: Pick<SendStep, 'send'>, arrival: Trigger): SendStep | undefined {
  const answer = answerReaching(model, send, arrival);
  const guards = answer ? guardsOf(model, answer, answer.send) : [];
  const isHeldBack = (guard: Guard): boolean =>
    readsOriginFlag(guard) ||
    recognisesEcho(guard) ||
    model.handlersOf(send).some((handler) => handler !== answer?.trigger && readsMarkOf(model, handler, guard));
  return guards.some(isHeldBack) ? undefined : answer;
}

/** Whether a guard reads a variable that a trigger sets, which tells that trigger's doing from others whatever its name. */
export function readsMarkOf(model: Model, trigger: Trigger, { names }: Guard): boolean {
  return model.trace(trigger).steps.some(({ node }) => {
    const target =
      isCall(node) || isAssignment(node) || ts.isPostfixUnaryExpression(node) ? mutationOf(node)?.target : undefined;
    const mark = target && lastName(target) === 'current' ? accessOf(target)?.object : target;
    return !!mark && names.includes(words(lastName(mark)));
  });
}

/** Typing or dragging, which goes on while an earlier value travels. A tick or a pick is over at once. */
export function isEdit(
  model: Model,
  { trigger: { kind, label, node }, write: { value }, inbound }: WriteStep,
): boolean {
  if (kind !== 'user' || inbound || !/change|input|keyup|drag$|move/i.test(label) || isReset(value)) return false;
  if (!ts.isJsxAttribute(node)) return true;
  // A prop such as `onLayoutChange` may hang on any control inside; if that takes typing, it has a trigger of its own.
  const isOfOnePart = !MAIN_CHANGE.test(label) && model.program.calleesOf(node.parent.parent).length > 0;
  return !isOfOnePart && !isDiscrete(model, node.parent.parent);
}

/** A control that is ticked or picked, or a component of the program that is built of such controls only. */
function isDiscrete(model: Model, element: ts.JsxOpeningLikeElement, depth = 0): boolean {
  const { program } = model;
  const isPicked = ({ tagName, attributes }: ts.JsxOpeningLikeElement): boolean =>
    DISCRETE_CONTROL.test(lastName(tagName)) ||
    attributes.properties.some(({ name }) => /^(checked|select)$/.test(keyOf(name) ?? ''));
  const isContinuous = (inner: ts.JsxOpeningLikeElement): boolean =>
    !isPicked(inner) &&
    !(depth < 2 && program.calleesOf(inner).length > 0 && isDiscrete(model, inner, depth + 1)) &&
    (TEXT_CONTROL.test(lastName(inner.tagName)) ||
      inner.attributes.properties.some(
        (part) => ts.isJsxSpreadAttribute(part) || CONTINUOUS_EVENT.test(keyOf(part.name) ?? ''),
      ));
  if (isPicked(element)) return true;
  // Only its name can show that a library's component takes typing or dragging.
  const name = lastName(element.tagName);
  if (/^[A-Z]/.test(name) && program.calleesOf(element).length === 0)
    return !TAKES_TEXT.test(name) && !SLIDING_CONTROL.test(name);
  const components =
    SLIDING_CONTROL.test(lastName(element.tagName)) || /editor/i.test(lastName(element.tagName))
      ? []
      : program.calleesOf(element);
  return (
    components.length > 0 && !components.some((fn) => descendants(fn, ts.isJsxOpeningLikeElement).some(isContinuous))
  );
}

/** Whether a write keeps what the user entered, and not some status that goes with it. */
export function keepsInput({ program }: Model, { trigger, write: { value }, frame }: WriteStep): boolean {
  const entered = trigger.entries.flatMap(({ fn }) => fn.parameters);
  if (!value || entered.length === 0) return true;
  const inputs = inputsOf(program, value, frame);
  return entered.some((parameter) => inputs.has(parameter));
}

/** Whether an outward step is given what the user entered. */
export function sharesInput({ program }: Model, edit: Step, outward: Step): boolean {
  const entered = edit.trigger.entries.flatMap(({ fn }) => fn.parameters);
  const given = isCall(outward.node) ? argumentsOf(outward.node) : [];
  return given.some((argument) =>
    entered.some((parameter) => inputsOf(program, argument, outward.frame).has(parameter)),
  );
}

/** The text field or editor whose change event a trigger is. */
export function textControlOf({ node, label }: Trigger): ts.JsxOpeningLikeElement | undefined {
  const element = ts.isJsxAttribute(node) && /^on(Change|Input)$/.test(label) ? node.parent.parent : undefined;
  const takesText =
    element && TEXT_CONTROL.test(lastName(element.tagName)) && !NO_TEXT.test(element.attributes.getText());
  return takesText ? element : undefined;
}

/** A write of typed text: an element's `value`, or what a text field or editor hands to its callback. */
export function isTyping(model: Model, step: WriteStep): boolean {
  const {
    trigger,
    write: { value },
    frame,
  } = step;
  if (!value || !isEdit(model, step)) return false;
  if (/\.value\b/.test(value.getText())) return true;
  if (/input/i.test(trigger.label)) {
    const given: ts.Node[] = trigger.entries.flatMap(({ fn }) => fn.parameters);
    const inputs = [...inputsOf(model.program, value, frame)];
    return (
      value === trigger.callback || inputs.some((input) => given.includes(input) || TYPED_TEXT.test(lastName(input)))
    );
  }
  if (!textControlOf(trigger)) return false;
  const entered: ts.Node[] = trigger.entries.flatMap(({ fn }) => fn.parameters);
  return (
    value === trigger.callback ||
    originsOf(model.program, startAt(value, [], frame)).some(({ node }) => entered.includes(node))
  );
}
