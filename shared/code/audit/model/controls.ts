// Text fields and editors that a page drives without a framework, where the control itself holds the state.
import { memoize } from '../collections';
import { originsOf, startAt } from '../program/flow';
import ts from '../syntax/compiler';
import { excerpt } from '../syntax/names';
import {
  accessOf,
  argumentsOf,
  calleeName,
  isAssignment,
  isCall,
  lastName,
  propertyOf,
  receiverOf,
  stringArgument,
  unwrap,
  userOf,
} from '../syntax/nodes';
import { watchedBy } from './dependencies';
import type { Model } from './model';
import type { SendStep, Step, Trigger } from './parts';

/** A control that a handler fills from a message, and whose own change event sends. */
export interface Refill {
  readonly name: string;
  readonly fill: Step;
  readonly sent: SendStep;
  /** Where the message comes in: the fill itself, or the write of the store that the fill subscribes to. */
  readonly arrival: Step;
  /** Editors report their own `setValue` as a change; a DOM field's `value` is silent. */
  readonly firesChange: boolean;
}

const FILLS_EDITOR = /^(setValue|setContent|setContents|setMarkdown|setText)$/;
const HOLDS_TEXT = /^(value|innerHTML|innerText|textContent)$/;
const CHANGE_EVENT = /^(on)?(input|keyup)$|^(onDidChange(Model)?Content|change|changes|text-change|update)$/;

/** Something that is equal for two mentions of one control. */
function identityOf({ program }: Model, control: ts.Node): unknown {
  // A file's CodeMirror view and its update listener are made apart.
  if (lastName(control) === 'updateListener' || replacedText(control.parent.parent)) return control.getSourceFile();
  const editor = lastName(control) === 'commands' ? (accessOf(control)?.object ?? control) : control;
  const [origin] = originsOf(program, startAt(editor));
  const made = origin?.node ?? editor;
  if (isCall(made) && /^(getElementById|querySelector)$/.test(calleeName(made)))
    return stringArgument(made, 0)?.replace('#', '');
  const key = origin?.path.at(-1) ?? (ts.isPropertyAccessExpression(made) ? made.name.text : undefined);
  return key === undefined || key === 'current' ? made : `${made.getSourceFile().fileName} ${key}`;
}

/** The text of `view.dispatch({ changes: { from: 0, to, insert } })`. */
function replacedText(node: ts.Node): ts.Node | undefined {
  const changes =
    isCall(node) && calleeName(node) === 'dispatch' ? propertyOf(argumentsOf(node)[0], 'changes') : undefined;
  return propertyOf(changes, 'from')?.getText() === '0' ? propertyOf(changes, 'insert') : undefined;
}

export function controlFilledBy(node: ts.Node): { control: ts.Node; value: ts.Node } | undefined {
  if (isCall(node)) {
    const [control, [value]] = [receiverOf(node), argumentsOf(node)];
    const replaced = replacedText(node);
    if (control && replaced) return { control, value: replaced };
    return control && value && FILLS_EDITOR.test(calleeName(node)) ? { control, value } : undefined;
  }
  const target = isAssignment(node) ? accessOf(unwrap(node.left)) : undefined;
  return isAssignment(node) && target && HOLDS_TEXT.test(target.key ?? '')
    ? { control: target.object, value: node.right }
    : undefined;
}

/** What a change event is heard on, or where an editor that is made with its callback is kept. */
function controlOf({ node, callback }: Trigger): ts.Node | undefined {
  if (!isCall(node)) return isAssignment(node) ? accessOf(unwrap(node.left))?.object : undefined;
  if (!isOption(callback)) return receiverOf(node);
  const kept = userOf(node);
  return ts.isVariableDeclaration(kept) ? kept.name : isAssignment(kept) ? kept.left : undefined;
}

const isOption = (callback: ts.Node | undefined): boolean =>
  !!callback && [callback, callback.parent].some(ts.isObjectLiteralElement);

export const refillsOf = memoize((model: Model): Refill[] => {
  const senders = new Map<unknown, SendStep>();
  for (const trigger of model.triggers.filter(({ label }) => CHANGE_EVENT.test(label))) {
    const [control, [sent]] = [controlOf(trigger), model.trace(trigger).sends];
    const reportsTyping =
      control && (trigger.label !== 'change' || (isCall(trigger.node) && calleeName(trigger.node) === 'on'));
    if (reportsTyping && sent) senders.set(identityOf(model, control), sent);
  }
  senders.delete(undefined);
  if (senders.size === 0) return [];
  const steps = [
    ...model.handlers.filter(({ listener }) => listener.to === 'view'),
    ...model.triggers.filter(({ kind }) => kind === 'subscription'),
  ].flatMap((trigger) => model.trace(trigger).steps);
  return steps.flatMap((fill) => {
    const filled = controlFilledBy(fill.node);
    const sent = filled && senders.get(identityOf(model, filled.control));
    if (!sent) return [];
    const refill = {
      name: excerpt(filled.control),
      fill,
      sent,
      firesChange: isCall(fill.node) && !isOption(sent.trigger.callback),
    };
    if (fill.trigger.kind === 'message')
      return model.isInbound(filled.value, fill.frame) ? [{ ...refill, arrival: fill }] : [];
    return watchedBy(model, fill.trigger)
      .flatMap((ref) => model.stepsWriting(ref))
      .filter(({ inbound, trigger }) => inbound && trigger.kind === 'message')
      .map((arrival) => ({ ...refill, arrival }));
  });
});
