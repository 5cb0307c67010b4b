import type { Binding, Call, Chain, Declaration, Import, Parameter, Source } from '../../../core/symbols';
import type { Language } from '../language';
import {
  ancestor,
  bind,
  blank,
  callOf,
  child,
  children,
  declare,
  descendants,
  eachDeclared,
  extended,
  field,
  fields,
  type Maybe,
  nameOf,
  receiver,
  type SyntaxNode,
  unquoted,
  withLast,
} from '../syntax';
import { SCRIPT_EXTENSIONS } from '../../../base/extensions';
import { packageNameOf, resolveScript } from './typescript-modules';

const FUNCTION = /^(?:arrow_function|function_expression|generator_function)$/;
const BUILT_IN =
  /^(?:assert|async_hooks|buffer|child_process|cluster|console|constants|crypto|dgram|diagnostics_channel|dns|events|fs|http|http2|https|inspector|module|net|os|path|perf_hooks|process|querystring|readline|repl|stream|string_decoder|timers|tls|tty|url|util|v8|vm|worker_threads|zlib|vscode)$/;
const SCOPE = /function|^method_|^statement_block$|^for_|^catch_clause$/;

function typeOf(node: Maybe): Chain | undefined {
  switch (node?.type) {
    case 'type_annotation':
    case 'parenthesized_type':
      return typeOf(node.firstNamedChild);
    case 'identifier':
    case 'type_identifier':
      return [nameOf(node)];
    case 'nested_type_identifier':
      return extended(typeOf(field(node, 'module')), field(node, 'name'));
    case 'generic_type': {
      const name = field(node, 'name');
      const inner = field(node, 'type_arguments')?.firstNamedChild;
      return name?.text === 'Promise' ? withLast(typeOf(inner), { isWrapped: true }) : typeOf(name);
    }
    case 'union_type': {
      const kept = children(node).filter(({ text }) => text !== 'null' && text !== 'undefined');
      return kept.length === 1 ? typeOf(kept[0]) : undefined;
    }
    default:
      return undefined;
  }
}

function literalOf(node: Maybe): Call | undefined {
  if (node?.type !== 'object') return undefined;
  const call = callOf(node, true, (item) => {
    const key = item.type === 'shorthand_property_identifier' ? item : (field(item, 'key') ?? field(item, 'name'));
    return key?.type === 'computed_property_name' ? null : key;
  });
  return { ...call, positional: 0, isPartial: call.isPartial || call.positional > 0 };
}

function chainOf(node: Maybe): Chain | undefined {
  switch (node?.type) {
    case 'identifier':
    case 'this':
      return [nameOf(node)];
    case 'member_expression':
      return extended(chainOf(field(node, 'object')), field(node, 'property'));
    case 'non_null_expression':
    case 'parenthesized_expression':
      return chainOf(node.firstNamedChild);
    case 'await_expression':
      return withLast(chainOf(node.firstNamedChild), { unwraps: true });
    case 'call_expression':
    case 'new_expression': {
      const list = field(node, 'arguments');
      if (list?.type !== 'arguments') return undefined;
      const call = { ...callOf(list, false), literals: children(list).map(literalOf) };
      return withLast(chainOf(field(node, 'function') ?? field(node, 'constructor')), { call });
    }
    case 'variable_declarator': {
      const call = literalOf(field(node, 'value'));
      return call && withLast(typeOf(field(node, 'type')), { call });
    }
    default:
      return undefined;
  }
}

function signatureOf(node: SyntaxNode): Partial<Declaration> {
  const list = field(node, 'parameters');
  const generic = children(field(node, 'type_parameters')).map((each) => field(each, 'name')?.text);
  const known = (type: Maybe): Chain | undefined => {
    const chain = typeOf(type);
    return chain && generic.includes(chain[0]?.text) ? undefined : chain;
  };
  const parameters = children(list).flatMap((each): Parameter[] => {
    const pattern = field(each, 'pattern');
    const type = field(each, 'type');
    const isRest = pattern?.type === 'rest_pattern';
    const isOptional =
      isRest ||
      each.type === 'optional_parameter' ||
      !!field(each, 'value') ||
      !type ||
      /[:|] *void *(?:\||$)/.test(type.text);
    const name = pattern?.type === 'object_pattern' ? '{…}' : (pattern?.text ?? '');
    return name === 'this' ? [] : [{ name, isOptional, isRest, type: known(type) }];
  });
  // Without types, a function may read `arguments`, and callers leave out what they like.
  const isTyped = !!field(node, 'return_type') || children(list).some((each) => field(each, 'type'));
  const isPlain = parameters.length === 0 && !/\barguments\b/.test(node.text);
  return {
    parameters: list && (isTyped || isPlain) ? parameters : undefined,
    type: known(field(node, 'return_type')),
  };
}

function valueOf(outer: SyntaxNode, node: SyntaxNode, name: Maybe, more: Partial<Declaration> = {}): Declaration[] {
  const value = field(node, 'value');
  const type = field(node, 'type');
  if (value && !type && FUNCTION.test(value.type))
    return declare(outer, name, 'function', signatureOf(value), field(value, 'body'));
  const typed = type ? { type: typeOf(type) } : { value: chainOf(value) };
  return declare(outer, name, 'value', { ...typed, ...more }, value?.type === 'object' ? value : undefined);
}

function membersOf(body: Maybe): Declaration[] {
  return eachDeclared(body, (node) => {
    const name = node.type === 'property_identifier' ? node : field(node, 'name');
    if (!name) return [];
    const isOptional = node.text.charAt(name.endIndex - node.startIndex) === '?';
    const role = { field: isOptional ? 'optional' : 'required' } as const;
    if (!node.type.includes('method')) return valueOf(node, node, name, role);
    if (/\b[gs]et\s+$/.test(node.text.slice(0, name.startIndex - node.startIndex)))
      return declare(node, name, 'value', { type: typeOf(field(node, 'return_type')), ...role }, field(node, 'body'));
    const properties = (name.text === 'constructor' ? children(field(node, 'parameters')) : [])
      .filter(({ text }) => /\b(?:public|private|protected|readonly)\s/.test(text))
      .flatMap((each) => declare(each, field(each, 'pattern'), 'value', { type: typeOf(field(each, 'type')) }));
    return [...declare(node, name, 'function', { ...signatureOf(node), ...role }, field(node, 'body')), ...properties];
  });
}

function shapeOf(body: Maybe): Partial<Declaration> {
  const isOpen = children(body).some(({ type }) => /^(?:index|call|construct)_signature$/.test(type));
  return { members: membersOf(body), isOpen };
}

function classOf(node: SyntaxNode): Partial<Declaration> {
  const { members = [], isOpen } = shapeOf(field(node, 'body'));
  const { text, startIndex } = node;
  const names = new Set(members.map(({ name }) => name.text));
  // JavaScript declares a field by assigning it.
  const assigned = [...text.matchAll(/\bthis\.([\w$]+) *(?:\?\?|\|\|)?=(?!=)/g)].flatMap(
    ({ 1: name = '', index }): Declaration[] => {
      if (names.has(name)) return [];
      names.add(name);
      const span = { start: startIndex + index + 5, end: startIndex + index + 5 + name.length };
      return [{ name: { text: name, ...span }, kind: 'value', ...span, leadStart: span.start, headEnd: span.end }];
    },
  );
  const base = field(child(child(node, 'class_heritage'), 'extends_clause'), 'value');
  return {
    members: [...members, ...assigned],
    bases: base ? [chainOf(base) ?? []] : [],
    isOpen: isOpen || /Object\.(?:assign|definePropert\w+)\(this\b|new Proxy\(/.test(text),
  };
}

function declarationsOf(node: Maybe, outer: SyntaxNode): Declaration[] {
  const name = field(node, 'name');
  const body = field(node, 'body');
  switch (node?.type) {
    case 'function_declaration':
    case 'generator_function_declaration':
    case 'function_signature':
      return declare(outer, name, 'function', signatureOf(node), body);
    case 'class_declaration':
    case 'abstract_class_declaration':
      return declare(outer, name, 'type', classOf(node), body);
    case 'interface_declaration': {
      const bases = fields(child(node, 'extends_type_clause'), 'type').map((base) => typeOf(base) ?? []);
      return declare(outer, name, 'type', { ...shapeOf(body), bases, isRecord: true }, body);
    }
    case 'type_alias_declaration': {
      const value = field(node, 'value');
      return value?.type === 'object_type'
        ? declare(outer, name, 'type', { ...shapeOf(value), isRecord: true }, value)
        : declare(outer, name, 'type', { isOpen: true });
    }
    case 'enum_declaration':
      return declare(
        outer,
        name,
        'type',
        { members: membersOf(body), bases: [[{ text: 'enum', start: 0, end: 0 }]] },
        body,
      );
    case 'internal_module':
      return declare(outer, name, 'type', { members: topLevel(body), isOpen: true }, body);
    case 'lexical_declaration':
    case 'variable_declaration':
      return children(node).flatMap((each) => {
        const pattern = field(each, 'name');
        if (pattern?.type === 'identifier') return valueOf(outer, each, pattern);
        return descendants(pattern, 'identifier', 'shorthand_property_identifier_pattern').flatMap((part) =>
          declare(outer, part, 'value'),
        );
      });
    case 'ambient_declaration':
    case 'expression_statement':
      return declarationsOf(node.firstNamedChild, outer);
    default:
      return [];
  }
}

function topLevel(root: Maybe): Declaration[] {
  return eachDeclared(root, (node) => {
    if (node.type !== 'export_statement')
      return declarationsOf(node, node).map((each) => ({ ...each, isPrivate: true }));
    const declared = declarationsOf(field(node, 'declaration'), node);
    if (!/^(?:@[^]*?)?\bexport\s+default\b/.test(node.text.slice(0, 400))) return declared;
    const value = declared[0] ? [declared[0].name] : chainOf(field(node, 'value'));
    const name = { text: 'default', start: node.startIndex, end: node.startIndex };
    return [
      ...declared.map((each) => ({ ...each, isPrivate: true })),
      ...declare(node, node, 'value', { name, value }),
    ];
  });
}

/** `export { a as b }` is an import from the file itself, whose module is empty. */
function importsOf(node: SyntaxNode): Import[] {
  const isPassedOn = node.type === 'export_statement';
  if (!isPassedOn && node.type !== 'import_statement') return [];
  const source = field(node, 'source');
  const module = source ? unquoted(source) : { text: '', start: node.startIndex, end: node.startIndex };
  const clause = isPassedOn ? node : child(node, 'import_clause');
  const found = children(clause).flatMap((part): Import[] => {
    if (part.type === 'identifier' && !isPassedOn)
      return [{ module, names: [{ ...nameOf(part), text: 'default' }], local: part.text, isPassedOn }];
    if (part.type.startsWith('namespace_'))
      return [{ module, names: [], local: part.firstNamedChild?.text, isPassedOn }];
    if (part.type !== 'named_imports' && part.type !== 'export_clause') return [];
    return children(part).flatMap((each) => {
      const name = field(each, 'name');
      return name ? { module, names: [unquoted(name)], local: (field(each, 'alias') ?? name).text, isPassedOn } : [];
    });
  });
  const isAll = isPassedOn && !child(node, 'export_clause');
  return found.length > 0 || !source ? found : [{ module, names: [], local: isAll ? '*' : undefined, isPassedOn }];
}

/** `await import('x')`, `require('x')` and a test's `vi.mock('x')`. */
function innerImports(root: SyntaxNode): Import[] {
  return descendants(root, 'call_expression').flatMap((call): Import[] => {
    const source = field(call, 'arguments')?.firstNamedChild;
    if (
      source?.type !== 'string' ||
      !/^(?:import|require|(?:vi|jest)\.mock)$/.test(field(call, 'function')?.text ?? '')
    )
      return [];
    const whole = { module: unquoted(source), names: [], local: undefined, isPassedOn: false };
    const holder = call.parent?.type === 'await_expression' ? call.parent.parent : call.parent;
    const pattern = holder?.type === 'variable_declarator' ? field(holder, 'name') : undefined;
    const taken = (pattern?.type === 'object_pattern' ? children(pattern) : []).flatMap((part) => {
      const name = part.type === 'shorthand_property_identifier_pattern' ? part : field(part, 'key');
      return name ? { ...whole, names: [nameOf(name)] } : [];
    });
    return taken.length > 0 ? taken : [whole];
  });
}

/** The members of `module.exports = { … }`, where that is all that a file says of its exports. */
function listedExports(root: SyntaxNode): readonly SyntaxNode[] | undefined {
  if (root.text.match(/\bexports\b/g)?.length !== 1) return undefined;
  const statement = children(root).find(({ text }) => text.startsWith('module.exports'));
  const object = field(statement?.firstNamedChild, 'right');
  return literalOf(object)?.isPartial === false ? children(object) : undefined;
}

function readCommonJs(root: SyntaxNode, listed: readonly SyntaxNode[]): Omit<Source, 'isBroken'> {
  const own = topLevel(root);
  const names = new Set(own.map(({ name }) => name.text));
  const passed = new Set(listed.flatMap(({ text }) => (names.has(text) ? text : [])));
  const others = listed.filter(({ text }) => !passed.has(text));
  return {
    declarations: [
      ...own.map((each) => ({ ...each, isPrivate: !passed.has(each.name.text) })),
      ...others.flatMap((each) => declare(each, field(each, 'key') ?? field(each, 'name') ?? each, 'value')),
      ...declare(root, root, 'value', { name: { text: 'default', start: 0, end: 0 }, end: 0, headEnd: 0 }),
    ],
    imports: [],
    isOpen: false,
  };
}

function read(root: SyntaxNode): Omit<Source, 'isBroken'> {
  const nodes = children(root);
  const isModule = nodes.some(({ type }) => type === 'export_statement');
  const listed = isModule || nodes.some(({ type }) => type === 'import_statement') ? undefined : listedExports(root);
  if (listed?.length) return readCommonJs(root, listed);
  return {
    declarations: topLevel(root),
    imports: nodes.flatMap(importsOf),
    isOpen: !isModule || /\bmodule\.exports\b|^export =|^declare module\b/m.test(root.text),
  };
}

function bindingsOf(node: SyntaxNode): Binding[] {
  const scope = ancestor(node, SCOPE);
  const type = field(node, 'type');
  switch (node.type) {
    case 'variable_declarator':
      return bind(field(node, 'name'), scope, type ? { type: typeOf(type) } : { value: chainOf(field(node, 'value')) });
    case 'required_parameter':
    case 'optional_parameter':
      return bind(field(node, 'pattern'), node.parent?.parent, { type: typeOf(type) });
    case 'arrow_function':
    case 'catch_clause':
      return bind(field(node, 'parameter'), node);
    case 'for_in_statement':
      return bind(field(node, 'left'), node);
    case 'type_parameter':
      return bind(field(node, 'name'), node.parent?.parent);
    case 'class_declaration':
      return [...bind(field(node, 'name'), scope), receiver('this', node, { type: typeOf(field(node, 'name')) })];
    case 'method_definition':
      return node.parent?.type === 'object' ? [receiver('this', node, {})] : [];
    default:
      return [...bind(field(node, 'name'), scope), receiver('this', node, {})];
  }
}

/** JavaScript too. One grammar reads both, with JSX; a file that casts with `<T>x` counts as broken. */
export const typescript: Language = {
  id: 'typescript',
  grammar: 'tsx',
  extensions: SCRIPT_EXTENSIONS,
  tags: ['typescript', 'javascript'],
  declares:
    /^[ \t+]{0,40}(?:export )?(?:default )?(?:declare )?(?:abstract |async )?(?:function\*?|class|interface|type|(?:const )?enum|const|let|var) ([\w$]+)/gm,
  // The grammar knows no `export type *`, and no `&` in JSX text. Elsewhere `|` parses as `&` does.
  legible: (text) => text.replace(/(?<=^export )type(?= \*)/gm, blank).replace(/(?<!&)&(?![&=])/g, '|'),
  addsMember(text, type, name) {
    const [holder, member] = [type, name].map((word) => word.replaceAll('$', '\\$'));
    const assigned = String.raw`\b${holder}(?:\.prototype)?\.${member} *=(?!=)|Object\.(?:assign|definePropert\w+)\(${holder}(?:\.prototype)?,`;
    return new RegExp(assigned).test(text) || (/^declare module\b/m.test(text) && text.includes(`interface ${type}`));
  },
  wrappers: [['class _ {', '\n}']],
  universal:
    /^(?:constructor|prototype|name|length|toString|toLocaleString|valueOf|hasOwnProperty|call|apply|bind|mock\w*|__\w+)$/,
  libraryBases: {
    Error: /^(?:message|stack|cause|captureStackTrace)$/,
    // The value of an enum is a string or a number.
    enum: new RegExp(
      `^(?:${[String, Number].flatMap((each) => Object.getOwnPropertyNames(each.prototype)).join('|')})$`,
    ),
  },
  constructorName: 'constructor',
  manifests: ['package.json', 'deno.json'],
  libraryOf(specifier) {
    const name = packageNameOf(specifier);
    return name && !BUILT_IN.test(name) ? name : undefined;
  },
  read,
  innerImports,
  useNodes: ['member_expression', 'call_expression', 'new_expression', 'variable_declarator'],
  chainOf,
  bindingNodes: [
    'variable_declarator',
    'required_parameter',
    'optional_parameter',
    'arrow_function',
    'catch_clause',
    'for_in_statement',
    'type_parameter',
    'class_declaration',
    'class',
    'method_definition',
    'function_declaration',
    'function_expression',
  ],
  bindingsOf,
  resolve: (workspace, specifier, from) => resolveScript(typescript, workspace, specifier, from),
};
