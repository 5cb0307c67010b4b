// Whether anything shows that a send ever runs.
import ts from '../syntax/compiler';
import { declaredName, isComponentOrHook } from '../syntax/names';
import {
  descendants,
  enclosingFunction,
  isCall,
  isThis,
  unwrap,
  keyOf,
  lastName,
  receiverOf,
  userOf,
  type Call,
  type Fn,
} from '../syntax/nodes';
import { isReference } from '../syntax/scopes';
import { mentionsOf, wordsSpelling } from './mentions';
import type { Model } from './model';
import { arrivesAt, type Handler, type Send } from './parts';

const ENTRY_POINT = /^(index|main|extension|preload|server|worker|route|page|layout)$/i;
const ROUTED_BY_PATH = /(^|\/)(pages|routes|entr(y|ies))\//;
const MIN_IMPORTED = 10;
const CALLBACK_KEY = /^(on[A-Z]\w*|action|click|run|handler|callback|execute)$/;
/** Functions that a framework calls. */
const CALLED_FROM_OUTSIDE =
  /^(constructor|activate|render|resolve(Webview|Custom)\w+|componentDid\w+|connectedCallback|firstUpdated|ngOnInit|mounted)$/;

/** A handler whose message the other side, though it is in the audit, neither sends nor names. */
export const isIdle = (model: Model, handler: Handler): boolean =>
  handler.type !== undefined &&
  model.sends.some(
    (send) => send.type !== undefined && arrivesAt(send, handler.listener) && model.handlersOf(send).length > 0,
  ) &&
  model.sendsTo(handler).length === 0 &&
  // A reducer that routes messages has cases for the page's own actions too.
  (handler.entries.some(({ fn }) => model.program.reducers.has(fn)) ||
    mentionsOf(model, handler.type).every((node) => model.program.sideOf(node) === handler.listener.to));

/** A listener in a method that nothing names, of a class that owes no method to a base or an interface. */
function isNeverAdded({ program }: Model, { listener }: Handler): boolean {
  const method = ts.findAncestor(listener.node, ts.isMethodDeclaration);
  const name = method && declaredName(method);
  if (!name || !ts.isClassLike(method.parent) || method.parent.heritageClauses || ts.getDecorators(method))
    return false;
  if (CALLED_FROM_OUTSIDE.test(name) || program.callersOf(method).length > 0) return false;
  const uses = ['.', "'", '"'].map((lead) => lead + name);
  return !program.files.modules.some(({ source }) => uses.some((use) => source.text.includes(use)));
}

/** Whether a trigger leads to a send, or start-up does. A handler that nothing adds or sends to leads nowhere. */
export function isReached(model: Model, send: Send): boolean {
  const steps = model.stepsSending(send);
  if (steps.length > 0)
    return steps.some(
      ({ trigger }) =>
        trigger.kind !== 'message' || !(isIdle(model, trigger as Handler) || isNeverAdded(model, trigger as Handler)),
    );
  // A member that a factory makes, as in `remove: invoker('remove')`.
  const member = userOf(send.anchor);
  if (send.via.length > 1 && ts.isPropertyAssignment(member))
    return model.program.files.modules.some(({ source }) => source.text.includes(`.${keyOf(member.name)}`));
  const fn = enclosingFunction(send.anchor);
  if (fn && send.transport === 'electron' && ts.isObjectLiteralElement(fn.parent)) return isCalledOnBridge(model, fn);
  return runs(model, fn, new Set());
}

/** Whether calls lead to a function from a file's own statements, or from a function that a framework calls. */
function runs(model: Model, fn: Fn | undefined, seen: Set<Fn>): boolean {
  if (!fn) return true;
  if (seen.has(fn)) return false;
  seen.add(fn);
  const name = declaredName(fn);
  if (name && (CALLED_FROM_OUTSIDE.test(name) || isComponentOrHook(fn))) return true;
  const places = [...model.program.callersOf(fn), ...(name ? handoversOf(fn, name) : [fn])];
  return places.some((place) => runs(model, enclosingFunction(place), seen));
}

/** Where a named function is given to other code to call. Returning it, or listing it as a dependency, is no use yet. */
function handoversOf(fn: Fn, name: string): ts.Node[] {
  const holder = ts.isMethodDeclaration(fn) ? fn : userOf(fn);
  if (ts.isObjectLiteralElement(holder) && ts.isObjectLiteralExpression(holder.parent))
    return CALLBACK_KEY.test(name) || isCall(userOf(holder.parent)) ? [fn] : [];
  return wordsSpelling(fn.getSourceFile(), [name]).filter((word) => {
    const use = ts.isPropertyAccessExpression(word.parent) && isThis(word.parent.expression) ? word.parent : word;
    const user = userOf(use);
    const isGiven =
      (isCall(user) && unwrap(user.expression) !== use) ||
      (ts.isPropertyAssignment(user) && user.name !== use) ||
      ts.isJsxExpression(user) ||
      ts.isTemplateSpan(user);
    return lastName(word) === name && isGiven;
  });
}

/** A page calls a preload script's members by name. In `api.notes.remove()`, the group tells namesakes apart. */
function isCalledOnBridge(model: Model, fn: Fn): boolean {
  const { program } = model;
  if (program.callersOf(fn).length > 0) return true;
  const factory = enclosingFunction(fn);
  const groups = [
    fn.parent.parent,
    ...(factory ? program.callersOf(factory) : []),
    ...usesOf(model, userOf(fn.parent.parent)),
  ]
    .map(userOf)
    .filter(ts.isPropertyAssignment)
    .map((group) => keyOf(group.name));
  const mayCall = (call: Call): boolean => {
    const receiver = receiverOf(call);
    return !!receiver && (groups.length === 0 || groups.includes(lastName(receiver)));
  };
  return program.callsNamed(declaredName(fn) ?? '').some(mayCall);
}

/** The mentions of a variable's name. */
function usesOf({ program }: Model, declaration: ts.Node): ts.Node[] {
  const name = ts.isVariableDeclaration(declaration) ? keyOf(declaration.name) : undefined;
  return program.files.modules
    .filter(({ source }) => !!name && source.text.includes(`: ${name}`))
    .flatMap(({ source }) => descendants(source, isReference).filter((use) => lastName(use) === name));
}

/** A file that only declares and that no other file names, in a program whose files otherwise import each other. */
export function isOrphan({ program: { files, sides } }: Model, node: ts.Node): boolean {
  const module = files.moduleOf(node);
  const stem = module.path.replace(/^.*\/|\.\w+$/g, '');
  const runsOrIsLoaded = (statement: ts.Statement): boolean =>
    (ts.isExpressionStatement(statement) && !ts.isStringLiteral(statement.expression)) ||
    /^export (async )?function activate\b/.test(statement.getText());
  return (
    ts.isExternalModule(module.source) &&
    !ENTRY_POINT.test(stem) &&
    !ROUTED_BY_PATH.test(module.path) &&
    !sides.isImported(module) &&
    !module.source.statements.some(runsOrIsLoaded) &&
    files.modules.filter((other) => sides.isImported(other)).length >
      Math.max(MIN_IMPORTED, files.modules.length / 2) &&
    !files.modules.some(({ source }) => source !== module.source && source.text.includes(`/${stem}`))
  );
}
