import { baseName, folderOf, joinPath } from '../../../base/paths';
import type { Binding, Chain, Declaration, Import, Name, Source } from '../../../core/symbols';
import type { Workspace } from '../../../core/types';
import { filesAbove, filesNamed, isFile } from '../files';
import { type Language, LIBRARY, type Resolved, UNKNOWN } from '../language';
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
  type Maybe,
  nameOf,
  receiver,
  type SyntaxNode,
  withLast,
} from '../syntax';
import { filesWith, wholeWord } from '../words';

const SCOPE = /^(?:block|function_item|closure_expression|match_arm|(?:if|while|for)_expression)$/;
const PLAIN_DERIVE =
  /^(?:Debug|Clone|Copy|Default|(?:Partial)?(?:Eq|Ord)|Hash|Serialize|Deserialize|Error|derive|serde|thiserror)$/;

function typeOf(node: Maybe): Chain | undefined {
  if (node?.type === 'reference_type') return typeOf(field(node, 'type'));
  if (node?.type !== 'generic_type') return node?.type.endsWith('identifier') ? chainOf(node) : undefined;
  const name = field(node, 'type');
  const inner = field(node, 'type_arguments')?.firstNamedChild;
  if (!/(?:^|::)(?:Result|Option)$/.test(name?.text ?? '')) return typeOf(name);
  return inner?.type === 'generic_type' ? undefined : withLast(typeOf(inner), { isWrapped: true });
}

function chainOf(node: Maybe): Chain | undefined {
  switch (node?.type) {
    case 'identifier':
    case 'type_identifier':
    case 'self':
    case 'crate':
    case 'super':
      return [nameOf(node)];
    case 'scoped_identifier':
    case 'scoped_type_identifier':
      return extended(chainOf(field(node, 'path')), field(node, 'name'));
    case 'field_expression':
      return extended(chainOf(field(node, 'value')), field(node, 'field'));
    case 'reference_expression':
      return chainOf(field(node, 'value'));
    case 'try_expression':
      return withLast(chainOf(node.firstNamedChild), { unwraps: true });
    case 'call_expression': {
      const [callee, list] = [field(node, 'function'), field(node, 'arguments')];
      if (/^(?:unwrap|expect)$/.test(field(callee, 'field')?.text ?? ''))
        return withLast(chainOf(field(callee, 'value')), { unwraps: true });
      return list && withLast(chainOf(callee), { call: callOf(list, false) });
    }
    case 'struct_expression': {
      const body = field(node, 'body');
      const keyOf = (item: SyntaxNode): Maybe => (item.type.startsWith('shorthand') ? item : field(item, 'field'));
      return body && withLast(typeOf(field(node, 'name')), { call: { ...callOf(body, true, keyOf), positional: 0 } });
    }
    default:
      return undefined;
  }
}

function functionOf(node: SyntaxNode, lead: string, owner: Name | undefined): Declaration[] {
  const all = children(field(node, 'parameters'));
  const plain = all.filter((each) => each.type === 'parameter' && field(each, 'pattern')?.text !== 'self');
  const parameters = plain.map((each) => ({ name: field(each, 'pattern')?.text ?? '', isOptional: false }));
  const result = /\basync\b/.test(child(node, 'function_modifiers')?.text ?? '')
    ? undefined
    : typeOf(field(node, 'return_type'));
  const type =
    result?.[0]?.text === 'Self' ? (owner && result.length === 1 ? withLast(result, owner) : undefined) : result;
  const isCertain = !/fixture|rstest/.test(lead) && !all.some((each) => each.type === 'attribute_item');
  return declare(
    node,
    field(node, 'name'),
    'function',
    isCertain ? { parameters, type, hasReceiver: plain.length < all.length } : {},
    field(node, 'body'),
  );
}

function fieldsOf(body: Maybe): Partial<Declaration> {
  const isRecord = body?.type === 'field_declaration_list';
  const members = eachDeclared(isRecord ? body : undefined, (node, lead) =>
    declare(node, field(node, 'name'), 'value', {
      type: typeOf(field(node, 'type')),
      field: lead.includes('cfg') ? 'optional' : 'required',
    }),
  );
  return { members, isRecord };
}

function declarationsIn(parent: Maybe, owner?: Name): Declaration[] {
  return eachDeclared(parent, (node, lead) => {
    const [name, body] = [field(node, 'name'), field(node, 'body')];
    const derived =
      lead
        .match(/derive\([^)]*/g)
        ?.join()
        .match(/\w+/g) ?? [];
    const isOpen = !derived.every((each) => PLAIN_DERIVE.test(each));
    switch (node.type) {
      case 'function_item':
      case 'function_signature_item':
        return functionOf(node, lead, owner);
      case 'struct_item':
      case 'union_item':
        return declare(node, name, 'type', { ...fieldsOf(body), isOpen }, body);
      case 'enum_variant':
        return declare(node, name, 'type', { ...fieldsOf(body), isOpen: body?.type !== 'field_declaration_list' });
      case 'enum_item':
        return declare(node, name, 'type', { members: declarationsIn(body), isOpen }, body);
      case 'trait_item':
        return declare(node, name, 'type', { members: declarationsIn(body), isOpen: !!field(node, 'bounds') }, body);
      case 'type_item':
      case 'associated_type':
        return declare(node, name, 'type', { isOpen: true });
      case 'const_item':
      case 'static_item':
      case 'macro_definition':
        return declare(node, name, 'value', { type: typeOf(field(node, 'type')) });
      case 'mod_item':
        return body
          ? declare(node, name, 'type', { members: declarationsIn(body), isOpen: true }, body)
          : declare(node, name, 'module', { file: /\bpath *= *"([^"]+)"/.exec(lead)?.[1] });
      case 'impl_item': {
        const type = typeOf(field(node, 'type'))?.at(-1);
        const trait = field(node, 'trait');
        if (!type) return [];
        // A trait, or a macro among the methods, stands as a member without a name that brings a base.
        const bases = [...(trait ? [typeOf(trait) ?? []] : []), ...(child(body, 'macro_invocation') ? [[]] : [])];
        const marks = bases.length > 0 ? declare(node, node, 'type', { name: { ...type, text: '' }, bases }) : [];
        return [...declarationsIn(body, type), ...marks].map((each) => ({ ...each, owner: type.text }));
      }
      default:
        return [];
    }
  });
}

function usesOf(node: Maybe, above: readonly Name[]): Import[] {
  const one = (path: Maybe, local?: string): Import[] => {
    const [module, ...names] = [
      ...above,
      ...(path && !(path.type === 'self' && above.length > 0) ? (chainOf(path) ?? []) : []),
    ];
    return module ? [{ module, names, local: local ?? (names.at(-1) ?? module).text, isPassedOn: true }] : [];
  };
  switch (node?.type) {
    case undefined:
      return [];
    case 'use_list':
      return children(node).flatMap((each) => usesOf(each, above));
    case 'scoped_use_list':
      return usesOf(field(node, 'list'), [...above, ...(chainOf(field(node, 'path')) ?? [])]);
    case 'use_as_clause':
      return one(field(node, 'path'), field(node, 'alias')?.text);
    case 'use_wildcard':
      return one(node.firstNamedChild, '*');
    default:
      return one(node);
  }
}

const importsOf = (node: SyntaxNode): Import[] =>
  node.type === 'use_declaration' ? usesOf(field(node, 'argument'), []) : [];

const read = (root: SyntaxNode): Omit<Source, 'isBroken'> => ({
  declarations: declarationsIn(root),
  imports: children(root).flatMap(importsOf),
  isOpen: children(root).some(({ type }) =>
    /^(?:macro_invocation|expression_statement|foreign_mod_item|extern_crate_declaration)$/.test(type),
  ),
});

function bindingsOf(node: SyntaxNode): Binding[] {
  const type = field(node, 'type');
  if (node.type === 'impl_item')
    return [receiver('self', node, { type: typeOf(type) }), receiver('Self', node, { value: typeOf(type) })];
  if (node.type === 'mod_item') return [receiver('super', node, {})];
  if (node.type === 'type_parameter') return bind(field(node, 'name'), node.parent?.parent);
  const scope = SCOPE.test(node.type) ? node : ancestor(node, SCOPE);
  const value = node.type === 'let_declaration' ? chainOf(field(node, 'value')) : undefined;
  // Only a name in lower case binds: the others in a pattern are types and variants.
  return bind(
    field(node, 'pattern') ?? field(node, 'parameters'),
    scope,
    type ? { type: typeOf(type) } : { value },
  ).filter(({ name }) => /^[a-z_]/.test(name.text));
}

function moduleOf(workspace: Workspace, ...candidates: readonly string[]): Resolved {
  const files = candidates.filter((file) => isFile(workspace, file));
  return files[0] === undefined ? UNKNOWN : { is: 'module', language: rust, path: files[0], files };
}

const ownsFolder = (path: string): boolean => /^(?:mod|lib|main)\.rs$/.test(baseName(path));
const moduleAt = (workspace: Workspace, stem: string): Resolved =>
  moduleOf(
    workspace,
    `${stem}.rs`,
    ...['mod.rs', ...(baseName(stem) === 'src' ? ['lib.rs', 'main.rs'] : [])].map((name) => joinPath(stem, name)),
  );

function sourceFolderOf(workspace: Workspace, path: string): string | undefined {
  const [manifest] = filesAbove(workspace, path, 'Cargo.toml');
  return manifest && joinPath(folderOf(manifest), 'src');
}

function resolve(workspace: Workspace, specifier: string, from: string | undefined): Resolved {
  const manifests = filesNamed(workspace, 'Cargo.toml');
  if (specifier === 'crate' && from === undefined)
    return manifests.length === 1 ? moduleAt(workspace, joinPath(folderOf(manifests[0] ?? ''), 'src')) : UNKNOWN;
  if (/^(?:crate|self|super)$/.test(specifier)) {
    const root = from && sourceFolderOf(workspace, from);
    // Each test, example and further binary is a crate of its own.
    if (!root || !from.startsWith(`${root}/`) || from.startsWith(`${root}/bin/`)) return UNKNOWN;
    if (specifier === 'self') return moduleOf(workspace, from);
    return moduleAt(workspace, specifier === 'crate' ? root : folderOf(ownsFolder(from) ? folderOf(from) : from));
  }
  const setting = (file: string, table: string, key: string): string | undefined =>
    cargoSettings(workspace.read(file) ?? '', `[${table}]`, key)[0];
  const home = manifests.find(
    (file) => (setting(file, 'lib', 'name') ?? setting(file, 'package', 'name'))?.replaceAll('-', '_') === specifier,
  );
  return home ? moduleOf(workspace, joinPath(folderOf(home), setting(home, 'lib', 'path') ?? 'src/lib.rs')) : LIBRARY;
}

/** The value of a key in each table of a Cargo.toml that has this header. */
export const cargoSettings = (text: string, header: string, key: string): string[] =>
  text
    .split(/^[ \t]*(?=\[)/m)
    .filter((table) => table.split(/[#\r\n]/, 1)[0]?.replace(/\s/g, '') === header)
    .flatMap(
      (table) => new RegExp(String.raw`^[ \t]*["']?${key}["']?[ \t]*=[ \t]*["']([^"'\n]+)`, 'm').exec(table)?.[1] ?? [],
    );

/** By an `impl` inside a module, one for all types, or one beside its trait, which may be in another crate. */
function addsMember(text: string, type: string, name: string): boolean {
  const heads = text.includes(`fn ${name}`) ? (text.match(/^[ \t]*impl\b[^{;]{0,400}/gm) ?? []) : [];
  return heads.some((head) => {
    const [, trait, target] = /(\w+)(?:<.*>)? for &?(?:\w+::)*(\w+)/.exec(head) ?? [];
    if (target && new RegExp(String.raw`^\s*impl<(?:.*, )?${target}\b`).test(head)) return true;
    return /^\s/.test(head) ? wholeWord(type).test(head) : target === type && text.includes(`trait ${trait}`);
  });
}

const OWN_ONLY = /^$/;

export const rust: Language = {
  id: 'rust',
  grammar: 'rust',
  extensions: ['rs'],
  tags: ['rust'],
  declares:
    /^[ \t+]{0,40}(?:pub(?:\([^()\n]{0,80}\))? )?(?:const |async |unsafe ){0,3}(?:fn|struct|enum|trait|type|const|static|mod|macro_rules!) (\w+)/gm,
  // To the grammar, a macro's arguments are mere tokens. Without its name, an assertion's are a tuple.
  legible: (text) => text.replace(/(?<=^[ \t]+)assert(?:_eq|_ne)?!(?=\()/gm, blank),
  addsMember,
  universal:
    /^(?:\d+|clone\w*|default|(?:try_)?(?:from|into)|to_(?:string|owned)|as_(?:ref|mut)|borrow\w*|eq|ne|(?:partial_)?cmp|[lg][te]|min|max|clamp|hash|fmt|(?:de)?serialize|source|type_id|await|boxed|instrument)$/,
  libraryBases: Object.fromEntries(
    'Debug Display Default Clone Drop Error From TryFrom FromStr AsRef PartialEq Eq PartialOrd Ord Hash Send Sync Serialize Deserialize'
      .split(' ')
      .map((name) => [name, name === 'Error' ? /^(?:description|cause)$/ : OWN_ONLY]),
  ),
  startsPaths: /^[a-z][a-z\d_]*$/,
  manifests: ['Cargo.toml'],
  libraryOf: (specifier) => (/^(?:std|core|alloc|proc_macro|test)$|[A-Z]/.test(specifier) ? undefined : specifier),
  read,
  innerImports: (root) =>
    descendants(root, 'use_declaration').flatMap((node) =>
      importsOf(node).filter(({ module }) => module.text !== 'super' || !ancestor(node, /^mod_item$/)),
    ),
  useNodes: ['scoped_identifier', 'scoped_type_identifier', 'field_expression', 'call_expression', 'struct_expression'],
  chainOf: (node) => (ancestor(node, /^use_declaration$/) ? undefined : chainOf(node)),
  bindingNodes: [
    'let_declaration',
    'let_condition',
    'parameter',
    'closure_expression',
    'for_expression',
    'match_arm',
    'impl_item',
    'mod_item',
    'type_parameter',
  ],
  bindingsOf,
  resolve,
  submodule(workspace, { path }, name, declared) {
    if (name === 'super') return resolve(workspace, name, path);
    // An exported macro belongs to the root of its crate, wherever it is written.
    if (!declared)
      return /^(?:lib|main)\.rs$/.test(baseName(path)) && filesWith(workspace, `macro_rules! ${name}`)?.length
        ? UNKNOWN
        : undefined;
    if (declared.file) return moduleOf(workspace, joinPath(folderOf(path), declared.file));
    return moduleAt(workspace, joinPath(ownsFolder(path) ? folderOf(path) : path.slice(0, -3), name));
  },
  methodFiles(workspace, path, type) {
    const root = sourceFolderOf(workspace, path);
    const block = new RegExp(String.raw`^impl\b[^{;]{0,400}\b${type}\b`, 'm');
    const files = root === undefined ? undefined : workspace.files();
    return files?.filter(
      (file) =>
        file.endsWith('.rs') &&
        (file === path || file.startsWith(`${root}/`)) &&
        block.test(workspace.read(file) ?? `impl ${type}`),
    );
  },
};
