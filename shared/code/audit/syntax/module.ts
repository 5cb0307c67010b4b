import { append } from '../collections';
import { isPage } from '../selection';
import type { SourceText } from '../types';
import ts from './compiler';
import { inlineHandlersIn, scriptOfTemplate, scriptsOfPage, type InlineHandler } from './embedded';
import { isAssignment, isEquality, isFunction, lastName, type Call, type Fn } from './nodes';

const Kind = ts.SyntaxKind;

/** Later passes recurse over expressions, so a tree deeper than this is refused here. */
const MAX_DEPTH = 600;

/** What one function does itself, leaving out the functions nested in it. */
export interface Body {
  /** Calls, assignments and increments, in source order. */
  readonly actions: ts.Node[];
  readonly returns: ts.Expression[];
  /** Switches, equality tests and computed look-ups: the ways in which code routes a message. */
  readonly tests: ts.Node[];
}

/** One script with what a single walk of its tree collects. */
export interface Module {
  readonly path: string;
  readonly source: ts.SourceFile;
  /** Taken from a page or a template string. */
  readonly embedded: boolean;
  readonly calls: Call[];
  /** Assignments and increments. */
  readonly changes: ts.Node[];
  /** Assignments by the last name of their target. */
  readonly assignments: Map<string, ts.BinaryExpression[]>;
  readonly elements: ts.JsxOpeningLikeElement[];
  /** Those in the markup of the file's page or template strings. */
  readonly inlineHandlers: readonly InlineHandler[];
  readonly classes: ts.ClassLikeDeclaration[];
  readonly bodies: Map<Fn | ts.SourceFile, Body>;
}

export function parse(path: string, text: string): ts.SourceFile {
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  const kind = /\.[cm]?ts$/i.test(path) ? ts.ScriptKind.TS : ts.ScriptKind.TSX;
  return ts.createSourceFile(path, text, options, false, kind);
}

/** A file's script and those in its template strings. Throws a RangeError for code that is nested too deeply. */
export function modulesOf({ path, text }: SourceText): Module[] {
  if (isPage(path))
    return [{ ...index(parse(path, scriptsOfPage(text)), true, []), inlineHandlers: inlineHandlersIn(text) }];
  const templates: ts.TemplateLiteral[] = [];
  const module = index(parse(path, text), false, templates);
  const scripts = templates.flatMap((template) => scriptOfTemplate(template, module.source) ?? []);
  const inlineHandlers = templates.length > 0 ? inlineHandlersIn(text) : [];
  return [{ ...module, inlineHandlers }, ...scripts.map((script) => index(parse(path, script), true, []))];
}

const emptyBody = (): Body => ({ actions: [], returns: [], tests: [] });

function index(source: ts.SourceFile, embedded: boolean, templates: ts.TemplateLiteral[]): Module {
  let body = emptyBody();
  const module: Module = {
    path: source.fileName,
    source,
    embedded,
    calls: [],
    changes: [],
    assignments: new Map(),
    elements: [],
    inlineHandlers: [],
    classes: [],
    bodies: new Map([[source, body]]),
  };
  let parent: ts.Node = source;
  let depth = 0;

  const visit = (node: ts.Node): void => {
    // Linking parents here spares the parser a walk of its own.
    (node as { parent: ts.Node }).parent = parent;
    if (node.kind === Kind.NoSubstitutionTemplateLiteral || node.kind === Kind.TemplateExpression)
      templates.push(node as ts.TemplateLiteral);
    if (node.kind < Kind.FirstNode) return;
    if (++depth > MAX_DEPTH) throw new RangeError('nested too deeply');
    const outerBody = body;
    if (isFunction(node)) {
      body = emptyBody();
      module.bodies.set(node, body);
      if (node.body && node.body.kind !== Kind.Block) body.returns.push(node.body as ts.Expression);
    } else collect(node, module, body);
    parent = node;
    ts.forEachChild(node, visit);
    parent = node.parent;
    body = outerBody;
    depth--;
  };
  ts.forEachChild(source, visit);
  return module;
}

function collect(node: ts.Node, module: Module, body: Body): void {
  switch (node.kind) {
    case Kind.CallExpression:
    case Kind.NewExpression:
      module.calls.push(node as Call);
      body.actions.push(node);
      break;
    case Kind.BinaryExpression:
      if (isEquality(node)) body.tests.push(node);
      else if (isAssignment(node)) {
        append(module.assignments, lastName((node as ts.BinaryExpression).left), node);
        module.changes.push(node);
        body.actions.push(node);
      }
      break;
    case Kind.PrefixUnaryExpression:
    case Kind.PostfixUnaryExpression: {
      const { operator } = node as ts.PrefixUnaryExpression;
      if (operator !== Kind.PlusPlusToken && operator !== Kind.MinusMinusToken) break;
      module.changes.push(node);
      body.actions.push(node);
      break;
    }
    case Kind.SwitchStatement:
    case Kind.ElementAccessExpression:
      body.tests.push(node);
      break;
    case Kind.ReturnStatement: {
      const { expression } = node as ts.ReturnStatement;
      if (expression) body.returns.push(expression);
      break;
    }
    case Kind.JsxOpeningElement:
    case Kind.JsxSelfClosingElement:
      module.elements.push(node as ts.JsxOpeningLikeElement);
      break;
    case Kind.ClassDeclaration:
    case Kind.ClassExpression:
      module.classes.push(node as ts.ClassLikeDeclaration);
      break;
  }
}
