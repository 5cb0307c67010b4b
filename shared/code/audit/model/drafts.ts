// Local copies of a value that somebody else owns, and the ways in which edits leave them.
import { memoize } from '../collections';
import { inputsOf, originsOf, startAt, type Frame } from '../program/flow';
import ts from '../syntax/compiler';
import { isComponentOrHook, words } from '../syntax/names';
import {
  argumentsOf,
  calleeName,
  contains,
  descendants,
  enclosingFunction,
  isCall,
  isEquality,
  isPrimitive,
  userOf,
  type Fn,
} from '../syntax/nodes';
import { isReference, patternPath } from '../syntax/scopes';
import { causesOf, stateFeeding } from './dependencies';
import type { Model } from './model';
import { touches, type EffectHook, type Holder, type StateRef, type Step, type Trigger, type WriteStep } from './parts';

/** An effect that copies one of its dependencies, a prop or shared state, into its component's own state. */
export interface Resync {
  readonly effect: EffectHook;
  readonly step: WriteStep;
  readonly input: ts.Node;
  /** The input comes from state that another side pushes. */
  readonly mirrored: boolean;
}

const HANDS_OVER = /^(on|set|update|save|handle)/;
/** A dependency such as `note.id` changes when another item is shown, and never through an edit. */
const NAMES_ITEM = /\b(id|uuid|uri)$/;
const ASKS_SERVER = /^(fetch|mutate|mutateAsync)$/;
const LOOKS_UP = /^(find\w*|indexOf|filter|get|getItem|(restore|load|read)[A-Z]\w*)$/;

export const componentOf = (holder: Holder): Fn | undefined => enclosingFunction(holder.node);

export const isMirrored = (model: Model, ref: StateRef): boolean =>
  model.stepsWriting(ref).some(({ inbound }) => inbound);

/** Mirrored by messages that can come at any time, as opposed to a reply that was asked for. */
export const isPushed = (model: Model, ref: StateRef): boolean =>
  model.stepsWriting(ref).some(({ inbound, trigger }) => inbound && trigger.kind === 'message');

/** Whether a name is a prop of the component, or a parameter of the hook. */
export function isPropOf(model: Model, component: Fn | undefined, node: ts.Node): boolean {
  return [...inputsOf(model.program, node, undefined)].some((input) => {
    const root = ts.isBindingElement(input) ? patternPath(input).root : input;
    return ts.isParameter(root) && root.parent === component;
  });
}

export const resyncsOf = memoize((model: Model): Resync[] =>
  model.effects.flatMap((effect) =>
    model.trace(effect).writes.flatMap((step): Resync[] => {
      const { holder, value } = step.write;
      const component = componentOf(holder);
      if (
        !value ||
        step.inbound ||
        step.frame ||
        !component ||
        component !== enclosingFunction(effect.node) ||
        !isComponentOrHook(component)
      )
        return [];
      const used = copiedFrom(model, value);
      const input = effect.dependencies?.find((dependency) => {
        const [declaration] = declarationsIn(model, dependency, undefined);
        const namesItem = ts.isPropertyAccessExpression(dependency) && NAMES_ITEM.test(words(dependency.name.text));
        return declaration && !namesItem && used.includes(declaration) && isForeign(model, component, dependency);
      });
      if (!input) return [];
      const behind = [
        ...causesOf(model, effect).filter(({ dependency }) => dependency === input),
        ...stateFeeding(model, input),
      ];
      const mirrored = behind.some((ref) => isPushed(model, ref));
      return [{ effect, step, input, mirrored }];
    }),
  ),
);

/** The declarations that a value names, itself or through one local variable. What is looked up by them is no copy. */
function copiedFrom({ program }: Model, value: ts.Node): ts.Node[] {
  const named = (node: ts.Node): ts.Node[] =>
    descendants(node, isCall).some((call) => LOOKS_UP.test(calleeName(call)))
      ? []
      : descendants(node, isReference)
          .filter((name) => !onlyPicks(name))
          .flatMap((name) => program.files.declarationOf(name) ?? []);
  return named(value).flatMap((declaration) => {
    const isLocal =
      ts.isVariableDeclaration(declaration) && enclosingFunction(declaration) === enclosingFunction(value);
    return [declaration, ...(isLocal && declaration.initializer ? named(declaration.initializer) : [])];
  });
}

/** An index, or a value that is compared with a number. */
function onlyPicks(name: ts.Node): boolean {
  const user = userOf(name);
  return ts.isElementAccessExpression(user)
    ? contains(user.argumentExpression, name)
    : isEquality(user) && ts.isNumericLiteral(user.right);
}

function declarationsIn({ program }: Model, node: ts.Node, frame: Frame | undefined): ts.Node[] {
  return [...inputsOf(program, node, frame)].filter(
    (input) => ts.isParameter(input) || ts.isBindingElement(input) || ts.isVariableDeclaration(input),
  );
}

function isForeign(model: Model, component: Fn, dependency: ts.Node): boolean {
  const read = model.holders.readBy(dependency);
  if (model.program.functionsOf(dependency).length > 0 || read.some(({ holder }) => componentOf(holder) === component))
    return false;
  return (
    read.length > 0 ||
    isPropOf(model, component, dependency) ||
    declarationsIn(model, dependency, undefined).some(
      (declaration) =>
        ts.isVariableDeclaration(declaration) &&
        !!declaration.initializer &&
        isCall(declaration.initializer) &&
        /^use(?!State|Memo|Ref)/.test(calleeName(declaration.initializer)),
    )
  );
}

/** Whether a step's arguments are computed from this state. */
export function carries(model: Model, { node, frame }: Pick<Step, 'node' | 'frame'>, ref: StateRef): boolean {
  const inputs = isCall(node)
    ? argumentsOf(node).flatMap((argument) => [...inputsOf(model.program, argument, frame)])
    : [];
  return inputs.some((input) => {
    if (!ts.isIdentifier(input) && !ts.isPropertyAccessExpression(input)) return false;
    return model.holders
      .readBy(input)
      .some(({ holder, field }) => holder === ref.holder && (!field || !ref.field || field === ref.field));
  });
}

/** The steps in which a trigger hands something to the owner: sends, and calls of the component's props. */
export function outwardSteps(model: Model, trigger: Trigger, component: Fn | undefined): Step[] {
  const { steps, sends } = model.trace(trigger);
  const isVerdict = (argument: ts.Node): boolean =>
    originsOf(model.program, startAt(argument)).some(
      ({ node }) =>
        isEquality(node) || ts.isPrefixUnaryExpression(node) || (isCall(node) && calleeName(node) === 'Boolean'),
    );
  const callsProp = ({ node }: Step): boolean =>
    isCall(node) &&
    argumentsOf(node).some((argument) => !isPrimitive(argument) && !isVerdict(argument)) &&
    HANDS_OVER.test(calleeName(node)) &&
    isPropOf(model, component, node.expression) &&
    model.program.functionsOf(node.expression).every((fn) => enclosingFunction(fn) !== component);
  return [...sends, ...steps.filter(callsProp)];
}

/** Whether a prop's call ends in another component's own state, with nothing sent on the way. */
export function staysOnPage(model: Model, { trigger }: Step, component: Fn | undefined): boolean {
  const { sends, writes, steps } = model.trace(trigger);
  const kept = writes.filter(({ write }) => componentOf(write.holder) !== component);
  const leadsNowhere = ({ node }: Step): boolean =>
    isCall(node) &&
    HANDS_OVER.test(calleeName(node)) &&
    model.program.valuesOf(node.expression).every(({ kind }) => kind !== 'function' && kind !== 'made');
  return (
    sends.length === 0 &&
    kept.length > 0 &&
    kept.every(({ write }) => write.holder.container.kind === 'component-state') &&
    !steps.some(leadsNowhere) &&
    !model.effects.some((effect) =>
      model.trace(effect).sends.some((sent) => kept.some(({ write }) => carries(model, sent, write))),
    )
  );
}

/** Whether a trigger's work leaves the page: by a message, or by a request to a server. */
export function leavesPage(model: Model, trigger: Trigger): boolean {
  const { sends, steps } = model.trace(trigger);
  return sends.length > 0 || steps.some(({ node }) => isCall(node) && ASKS_SERVER.test(calleeName(node)));
}

/** Whether a trigger itself gives the draft's source its new value, so that nothing is left to come back later. */
export function updatesSource(model: Model, trigger: Trigger, { input }: Resync): boolean {
  const sources = stateFeeding(model, input);
  return model
    .trace(trigger)
    .writes.some(({ write, inbound }) => !inbound && sources.some((ref) => touches(write, ref)));
}
