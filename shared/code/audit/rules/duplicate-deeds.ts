import { callsTo, comparisonsIn, entryOf, guardsOf, type Guard } from '../model/guards';
import type { Model } from '../model/model';
import {
  fullNameOf,
  nameOf,
  type Handler,
  type Operation,
  type Send,
  type SendStep,
  type Step,
  type WriteStep,
} from '../model/parts';
import { onlyAsks } from '../model/purpose';
import { depthOf } from '../program/flow';
import ts from '../syntax/compiler';
import {
  argumentsOf,
  calleeName,
  chainOf,
  contains,
  isAssignment,
  isCall,
  isFunction,
  isThis,
  propertyOf,
  receiverOf,
  stringArgument,
} from '../syntax/nodes';

/** Deeper than this, two handlers merely share a utility. */
const MAX_DEPTH = 3;
const EDITOR_ACTION = /^(openExternal|executeCommand|applyEdit|showTextDocument|show(Open|Save)Dialog)$/;

export interface Deed {
  /** Equal for the same write, or for sends of the same type. */
  readonly key: unknown;
  readonly phrase: string;
  readonly step: Step;
  readonly operation: Operation;
  /** The window that a main process sends to, as the code names it. */
  readonly target?: string;
  /** Doing it twice leaves the same state as doing it once. */
  readonly isHarmless?: boolean;
}

/** A comparison with an id or a frame, or a test of a second key, lets a handler take only the messages meant for it. */
const isSelective = (guard: Guard): boolean =>
  comparisonsIn(guard).length > 0 ||
  ts.isSwitchStatement(guard.condition.parent) ||
  /\.(channel|action|command) [!=]==? ['"]/.test(guard.condition.getText());

const replacesReactState = ({ write: { holder, value } }: WriteStep): boolean =>
  ['component-state', 'react-context'].includes(holder.container.kind) &&
  !!value &&
  !isFunction(value) &&
  !value.getText().includes('...');

const cachesValue = ({ write: { holder, node }, inbound }: WriteStep): boolean =>
  inbound &&
  holder.container.kind === 'module-state' &&
  isAssignment(node) &&
  node.operatorToken.kind === ts.SyntaxKind.EqualsToken &&
  ts.isIdentifier(node.right);

/** Each handler that asks and waits has a use for its own answer, and for what the same call then does with it. */
const isOwnQuery = (model: Model, { send }: SendStep): boolean => model.isRequest(send.anchor) && onlyAsks(send);

/** The type in an envelope, where many messages share one channel: `send('app', { action: 'quit' })`. */
function innerTypeOf({ anchor }: Send): string | undefined {
  const [, payload] = isCall(anchor) ? argumentsOf(anchor) : [];
  return ['type', 'channel', 'action', 'command'].map((key) => propertyOf(payload, key)?.getText()).find(Boolean);
}

function windowOf({ send: { transport, to, anchor, via } }: SendStep): string | undefined {
  const call = via.at(-1) ?? anchor;
  const receiver = transport === 'electron' && to === 'view' && isCall(call) ? receiverOf(call) : undefined;
  return receiver?.getText().replace(/\bthis\.|[_?!]/g, '');
}

/** What a constructor writes through `this` belongs to the new object. */
const fillsNewObject = ({ frame, write: { node } }: WriteStep): boolean =>
  isAssignment(node) && isThis(chainOf(node.left).root) && callsTo(frame).some(ts.isNewExpression);

/** A call that opens, shows or runs something in the editor. */
function editorAction(step: Step): Deed[] {
  const { node } = step;
  if (!isCall(node) || !EDITOR_ACTION.test(calleeName(node))) return [];
  const key = `${calleeName(node)} ${stringArgument(node, 0)}`;
  return [{ key, phrase: `call \`${calleeName(node)}\``, step, operation: { anchor: node, via: [] } }];
}

/** What a handler does for every message of its type, the nearest first. */
export function deedsOf(model: Model, handler: Handler): Deed[] {
  const { steps, writes, sends } = model.trace(handler);
  // What a merge method does besides merging is no deed of the handler's own.
  const merges = new Set(writes.map(({ node }) => node));
  // Each caller of a hook has that hook's state to itself.
  const isOwnCopy = ({ write: { holder } }: WriteStep): boolean =>
    holder.container.kind === 'component-state' &&
    holder.container.name.startsWith('use') &&
    !contains(holder.container.node, handler.node) &&
    model.program.callersOf(holder.container.node).length > 1;
  const direct = writes.filter(
    (step) => !isOwnCopy(step) && !fillsNewObject(step) && !callsTo(step.frame).some((call) => merges.has(call)),
  );
  const deeds = [
    ...sends
      .filter(({ send }) => send.type && !/log/i.test(send.type))
      .map((step) => ({
        key: `${step.send.type} ${innerTypeOf(step.send)}`,
        phrase: `send "${step.send.type}"`,
        step,
        operation: step.send,
        target: windowOf(step),
      })),
    ...direct.map((step) => ({
      key: step.inbound ? `${fullNameOf(step.write)} ${step.write.holder.node.pos}` : step.write,
      phrase: `write \`${nameOf(step.write)}\``,
      step,
      operation: step.write,
      isHarmless: replacesReactState(step) || cachesValue(step),
    })),
    ...steps.flatMap(editorAction),
  ];
  const base = depthOf(handler.entries[0]?.frame);
  const queries = new Set(sends.filter((step) => isOwnQuery(model, step)).map(entryOf));
  return deeds
    .map((deed): Deed => (queries.has(entryOf(deed.step)) ? { ...deed, isHarmless: true } : deed))
    .sort((a, b) => depthOf(a.step.frame) - depthOf(b.step.frame))
    .filter(
      ({ step, operation }) =>
        depthOf(step.frame) - base <= MAX_DEPTH && !guardsOf(model, step, operation).some(isSelective),
    );
}
