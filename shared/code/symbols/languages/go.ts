import { folderOf, joinPath } from '../../../base/paths';
import type { Binding, Chain, Declaration, Import, Parameter } from '../../../core/symbols';
import type { Workspace } from '../../../core/types';
import { filesAbove, filesNamed, isSurelyAbsent } from '../files';
import { type Language, LIBRARY, type Module, type Resolved, UNKNOWN } from '../language';
import {
  ancestor,
  bind,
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
  type SyntaxNode,
  unquoted,
  withLast,
} from '../syntax';

const SCOPE = /^(?:block|func_literal|(?:function|method)_declaration|(?:if|for|\w+_switch)_statement|\w+_case)$/;

function typeOf(node: Maybe): Chain | undefined {
  switch (node?.type) {
    case 'type_identifier':
    case 'package_identifier':
      return [nameOf(node)];
    case 'qualified_type':
      return extended(typeOf(field(node, 'package')), field(node, 'name'));
    case 'pointer_type':
    case 'generic_type':
    case 'type_elem':
      return typeOf(node.firstNamedChild);
    default:
      return undefined;
  }
}

/** How many variables take the results of a call that stands alone to the right of `=`. */
function takenFrom(call: SyntaxNode): number | undefined {
  const list = call.parent;
  const left = list?.type === 'expression_list' && children(list).length === 1 ? field(list.parent, 'left') : undefined;
  return left && children(left).length;
}

function chainOf(node: Maybe): Chain | undefined {
  switch (node?.type) {
    case 'identifier':
      return [nameOf(node)];
    case 'qualified_type':
      return typeOf(node);
    case 'selector_expression':
      return extended(chainOf(field(node, 'operand')), field(node, 'field'));
    case 'unary_expression':
      return /^[&*]/.test(node.text) ? chainOf(field(node, 'operand')) : undefined;
    case 'call_expression': {
      const list = field(node, 'arguments');
      if (!list) return undefined;
      const call = callOf(list, false);
      // In `f(g())`, the results of g may be several arguments.
      const isPartial = call.isPartial || (call.positional === 1 && list.firstNamedChild?.type === 'call_expression');
      return withLast(chainOf(field(node, 'function')), { call: { ...call, isPartial, results: takenFrom(node) } });
    }
    case 'composite_literal': {
      const body = field(node, 'body');
      return body && withLast(typeOf(field(node, 'type')), { call: callOf(body, true, (item) => field(item, 'key')) });
    }
    default:
      return undefined;
  }
}

const parametersOf = (list: Maybe): Parameter[] =>
  children(list).flatMap((each) => {
    const isRest = each.type.startsWith('variadic');
    const type = field(each, 'type');
    const names = fields(each, 'name').map(({ text }) => text);
    return (names.length > 0 ? names : [type?.text ?? '']).map((name) => ({
      name,
      isRest,
      isOptional: isRest,
      type: typeOf(type),
    }));
  });

function functionOf(node: SyntaxNode): Declaration[] {
  const result = field(node, 'result');
  const results = result?.type === 'parameter_list' ? parametersOf(result) : result ? [{ type: typeOf(result) }] : [];
  const owner = parametersOf(field(node, 'receiver'))[0]?.type?.[0]?.text;
  const signature = {
    parameters: parametersOf(field(node, 'parameters')),
    results: results.length,
    type: field(node, 'type_parameters') ? undefined : results[0]?.type,
    hasReceiver: node.type !== 'function_declaration',
  };
  return declare(node, field(node, 'name'), 'function', { ...signature, owner }, field(node, 'body'));
}

function shapeOf(type: Maybe): Partial<Declaration> {
  const isRecord = type?.type === 'struct_type';
  if (!isRecord && type?.type !== 'interface_type') return { isOpen: true };
  const body = isRecord ? child(type, 'field_declaration_list') : type;
  const bases: Chain[] = [];
  const members = eachDeclared(body, (node) => {
    if (node.type === 'method_elem') return functionOf(node);
    const names = fields(node, 'name');
    const held = typeOf(field(node, 'type') ?? node);
    if (names.length > 0)
      return names.flatMap((name) => declare(node, name, 'value', { type: held, field: 'optional' }));
    bases.push(held ?? []);
    return held && isRecord ? declare(node, node, 'value', { name: held.at(-1), type: held, field: 'optional' }) : [];
  });
  return { members, bases, isRecord };
}

function declarationsIn(parent: SyntaxNode): Declaration[] {
  return eachDeclared(parent, (node) => {
    if (/^(?:function|method)_declaration$/.test(node.type)) return functionOf(node);
    if (/^(?:type|const|var)_declaration$|^var_spec_list$/.test(node.type)) return declarationsIn(node);
    const outer =
      /^(?:type|const|var)_declaration$/.test(parent.type) && !/^\w+\s*\(/.test(parent.text) ? parent : node;
    const type = field(node, 'type');
    if (node.type === 'type_spec')
      return declare(outer, field(node, 'name'), 'type', shapeOf(type), child(type, 'field_declaration_list'));
    if (node.type === 'type_alias') return declare(outer, field(node, 'name'), 'value', { value: typeOf(type) });
    if (!/^(?:const|var)_spec$/.test(node.type)) return [];
    return fields(node, 'name').flatMap((name) =>
      name.type === 'identifier' ? declare(outer, name, 'value', { type: typeOf(type) }) : [],
    );
  });
}

function importOf(node: SyntaxNode): Import[] {
  const path = field(node, 'path');
  if (!path) return [];
  const module = unquoted(path);
  const local =
    field(node, 'name')?.text ??
    module.text
      .replace(/[/.]v\d+$/, '')
      .split(/[/-]/)
      .at(-1);
  return [{ module, names: [], local: local === '.' ? '*' : local, isPassedOn: false }];
}

/** The name that `go-rates` binds is a guess, and a wrong one if another import binds `rates`. */
function withoutClashes(imports: readonly Import[]): Import[] {
  const isPlain = ({ module, local }: Import): boolean => !module.text.endsWith(`-${local}`);
  const taken = new Set(imports.filter(isPlain).map(({ local }) => local));
  return imports.map((each) => (isPlain(each) || !taken.has(each.local) ? each : { ...each, local: undefined }));
}

function bindingsOf(node: SyntaxNode): Binding[] {
  const scope = ancestor(node, SCOPE);
  const left = field(node, 'left') ?? field(node, 'alias');
  const names = left ? children(left) : fields(node, 'name');
  const values =
    node.type === 'short_var_declaration' || node.type === 'var_spec'
      ? children(field(node, 'right') ?? field(node, 'value'))
      : [];
  const type = /^(?:var_spec|parameter_declaration)$/.test(node.type) ? field(node, 'type') : undefined;
  return names.flatMap((name, index) =>
    bind(
      name,
      node.type === 'type_switch_statement' ? node : scope,
      type ? { type: typeOf(type) } : { value: chainOf(values[index]) },
    ),
  );
}

function packageAt(workspace: Workspace, path: string): Module {
  const files = workspace.list(path).flatMap((name) => (name.endsWith('.go') ? joinPath(path, name) : []));
  return { is: 'module', language: go, path, files };
}

function resolve(workspace: Workspace, specifier: string, from: string | undefined): Resolved {
  const holds = (name: string): boolean => `${specifier}/`.startsWith(`${name}/`);
  const manifests = [...filesAbove(workspace, from ?? '', 'go.mod'), ...filesNamed(workspace, 'go.mod')].map((file) => {
    const text = workspace.read(file) ?? '';
    return { file, text, name: /^module\s+"?([^\s"]+)/m.exec(text)?.[1] ?? '' };
  });
  const [home] = manifests.filter(({ name }) => holds(name)).sort((a, b) => b.name.length - a.name.length);
  if (!home) return LIBRARY;
  const required = home.text.match(/\S+(?= v\d)/g) ?? [];
  if (required.some((name) => name.length > home.name.length && holds(name))) return LIBRARY;
  const path = joinPath(folderOf(home.file), specifier.slice(home.name.length + 1));
  const found = packageAt(workspace, path);
  if (found.files.length > 0) return found;
  return isSurelyAbsent(workspace, path) ? { is: 'missing-module', paths: [path] } : UNKNOWN;
}

export const go: Language = {
  id: 'go',
  grammar: 'go',
  extensions: ['go'],
  tags: ['golang'],
  declares:
    /^[ \t+]{0,40}(?:func (?:\([^()\n]{0,200}\) )?|type |var |const )(\w+)|^\t(\w+)(?: +[\w.*[\]]{1,80})? +=|^\t(\w+)(?: +(?:struct|interface)\b| *(?:\/\/|\r?$))/gm,
  fieldLine: /^[ \t+]{0,40}(\w+)(?:[ \t]+[\w*[=]|\()/gm,
  addsMember: (text, type) => new RegExp(String.raw`^(?:type |\t)\w+ += ${type}\b`, 'm').test(text),
  universal: /^$/,
  libraryBases: { error: /^Error$/, Mutex: /^(?:Try)?(?:Lock|Unlock)$/, RWMutex: /ock(?:er)?$/, Closer: /^Close$/ },
  manifests: ['go.mod'],
  libraryOf: (specifier) => /^(?:github\.com|golang\.org)\/[^/]+\/[^/]+|^[\w-]+\.[\w.-]+\/[^/]+/.exec(specifier)?.[0],
  read: (root) => ({
    declarations: declarationsIn(root),
    imports: withoutClashes(
      children(root).flatMap((node) =>
        node.type === 'import_declaration' ? descendants(node, 'import_spec').flatMap(importOf) : [],
      ),
    ),
    isOpen: false,
  }),
  useNodes: ['selector_expression', 'call_expression', 'composite_literal', 'qualified_type'],
  chainOf,
  bindingNodes: [
    'short_var_declaration',
    'var_spec',
    'const_spec',
    'type_spec',
    'parameter_declaration',
    'variadic_parameter_declaration',
    'type_parameter_declaration',
    'range_clause',
    'receive_statement',
    'type_switch_statement',
  ],
  bindingsOf,
  resolve,
  packageOf: (workspace, path) => packageAt(workspace, folderOf(path)),
  methodFiles(workspace, path, type) {
    const method = new RegExp(String.raw`^func *\([^()]{0,200}\b${type}\b`, 'm');
    return packageAt(workspace, folderOf(path)).files.filter((file) =>
      method.test(workspace.read(file) ?? `func (${type}`),
    );
  },
};
