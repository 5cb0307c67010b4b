// What the user types or drags, and what protects it until its owner has it.
import { inputsOf, originsOf, startAt } from '../program/flow';
import ts from '../syntax/compiler';
import { argumentsOf, isCall, isReset, lastName } from '../syntax/nodes';
import { checksIdentity, guardsOf, ordersMessages, readsEditingFlag, readsOriginFlag, recognisesEcho } from './guards';
import type { Model } from './model';
import type { Operation, SendStep, Step, Trigger, WriteStep } from './parts';
import { answerReaching } from './round-trips';

const DISCRETE_CONTROL = /checkbox|toggle|switch|select|dropdown|radio|picker|combobox|listbox|menu|tabs/i;
const TEXT_CONTROL = /(input|textarea|textfield|editor|codemirror|monaco)$/i;
const NO_TEXT = /\b(checked=|type=.{1,2}(checkbox|radio|file|color|date))/;

export const isProtected = (model: Model, step: Step, operation?: Operation): boolean =>
  guardsOf(model, step, operation).some(
    (guard) => readsEditingFlag(guard) || recognisesEcho(guard) || ordersMessages(guard) || checksIdentity(guard),
  );

/** The answer that brings an edit back, unless its sender holds back the echo of the page's own edits. */
export function echoOf(model: Model, { send }: Pick<SendStep, 'send'>, arrival: Trigger): SendStep | undefined {
  const answer = answerReaching(model, send, arrival);
  const guards = answer ? guardsOf(model, answer, answer.send) : [];
  return guards.some((guard) => readsOriginFlag(guard) || recognisesEcho(guard)) ? undefined : answer;
}

/** Typing or dragging, which goes on while an earlier value travels. A tick or a pick is over at once. */
export function isEdit({ trigger: { kind, label, node }, write: { value }, inbound }: WriteStep): boolean {
  const element = ts.isJsxAttribute(node) ? node.parent.parent : undefined;
  const isDiscrete =
    element && (DISCRETE_CONTROL.test(lastName(element.tagName)) || /\bchecked=/.test(element.attributes.getText()));
  return kind === 'user' && !inbound && !isDiscrete && /change|input|keyup|drag$|move/i.test(label) && !isReset(value);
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
export function isTyping({ program }: Model, step: WriteStep): boolean {
  const {
    trigger,
    write: { value },
    frame,
  } = step;
  if (!value || !isEdit(step)) return false;
  if (/input/i.test(trigger.label) || /\.value\b/.test(value.getText())) return true;
  const entered: ts.Node[] = textControlOf(trigger) ? trigger.entries.flatMap(({ fn }) => fn.parameters) : [];
  return entered.length > 0 && originsOf(program, startAt(value, [], frame)).some(({ node }) => entered.includes(node));
}
