import { baseName, folderOf, joinPath } from '../../../base/paths';
import type { Binding, Chain, Declaration, Import, Parameter, Source, Typed } from '../../../core/symbols';
import type { Workspace } from '../../../core/types';
import { filesNamed, foldersAbove, isFile, isSurelyAbsent } from '../files';
import { type Language, LIBRARY, type Resolved, UNKNOWN } from '../language';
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

const SCOPE = /^(?:function_definition|class_definition|lambda)$/;
const NESTS = /^(?:(?:if|try|with|for|while|match)_statement|(?:elif|else|except|finally|case|with)_clause|block)$/;
const KEEPS_SIGNATURE =
  /^@(?:\w+\.)?(?:staticmethod|classmethod|abstractmethod|override|final|dataclass|runtime_checkable|unique|total_ordering)\b/;

function typeOf(node: Maybe): Chain | undefined {
  switch (node?.type) {
    case 'type':
      return typeOf(node.firstNamedChild);
    case 'string':
      return /^["']\w+["']$/.test(node.text) ? [unquoted(node)] : undefined;
    case 'binary_operator':
      return field(node, 'right')?.type === 'none' ? typeOf(field(node, 'left')) : undefined;
    case 'generic_type': {
      const [name, inner] = children(node);
      return typeOf(name?.text === 'Optional' ? inner?.firstNamedChild : name);
    }
    case 'subscript':
      return typeOf(field(node, 'value'));
    case 'identifier':
    case 'attribute':
      return chainOf(node);
    default:
      return undefined;
  }
}

function chainOf(node: Maybe): Chain | undefined {
  switch (node?.type) {
    case 'identifier':
      return [nameOf(node)];
    case 'attribute':
      return extended(chainOf(field(node, 'object')), field(node, 'attribute'));
    case 'await':
      return withLast(chainOf(node.firstNamedChild), { unwraps: true });
    case 'call': {
      const list = field(node, 'arguments');
      if (list?.type !== 'argument_list') return undefined;
      const call = callOf(list, false, (item) => (item.type === 'keyword_argument' ? field(item, 'name') : null));
      return withLast(chainOf(field(node, 'function')), { call });
    }
    default:
      return undefined;
  }
}

const patternOf = (parameter: SyntaxNode): SyntaxNode =>
  parameter.type === 'typed_parameter'
    ? (parameter.firstNamedChild ?? parameter)
    : (field(parameter, 'name') ?? parameter);

function parametersOf(node: SyntaxNode): Parameter[] {
  let isKeywordOnly = false;
  return children(field(node, 'parameters')).flatMap((each) => {
    const name = patternOf(each).text;
    const isRest = name.startsWith('*');
    const parameter = {
      name,
      isRest,
      isOptional: isRest || !!field(each, 'value'),
      type: typeOf(field(each, 'type')),
      isKeywordOnly: isKeywordOnly || name.startsWith('**'),
    };
    isKeywordOnly ||= isRest;
    return name === '*' || name === '/' ? [] : parameter;
  });
}

const typedOf = (assignment: SyntaxNode): Typed => {
  const type = field(assignment, 'type');
  return type ? { type: typeOf(type) } : { value: chainOf(field(assignment, 'right')) };
};

function functionOf(
  node: SyntaxNode,
  outer: SyntaxNode,
  decorators: readonly string[],
  isMember: boolean,
): Declaration[] {
  const generic = descendants(field(node, 'type_parameters'), 'identifier').map(({ text }) => text);
  const promised = typeOf(field(node, 'return_type'));
  const result = generic.includes(promised?.[0]?.text ?? '') ? undefined : promised;
  const type = node.text.startsWith('async') ? withLast(result, { isWrapped: true }) : result;
  const [name, body] = [field(node, 'name'), field(node, 'body')];
  if (decorators.some((each) => /property$|\.setter$/.test(each))) return declare(outer, name, 'value', { type }, body);
  if (!decorators.every((each) => KEEPS_SIGNATURE.test(each))) return declare(outer, name, 'function', {}, body);
  const isBound = isMember && !decorators.includes('@staticmethod');
  const parameters = parametersOf(node).filter(({ isRest }, index) => index > 0 || !isBound || isRest);
  return declare(
    outer,
    name,
    'function',
    { parameters, type, hasReceiver: isBound && !decorators.includes('@classmethod') },
    body,
  );
}

/** What the methods keep on `self`. Any that they mention counts, since a mixin or a caller may set it. */
function attributesOf(node: SyntaxNode, members: readonly Declaration[]): Declaration[] {
  const names = new Set(members.map(({ name }) => name.text));
  const start = members.find(({ name }) => name.text === '__init__');
  const method = children(field(node, 'body')).find(({ startIndex }) => startIndex === start?.start);
  const assignments = descendants(method, 'assignment').filter((each) =>
    /^self\.\w+$/.test(field(each, 'left')?.text ?? ''),
  );
  const assigned = assignments.flatMap((each) => {
    const typed = typedOf(each);
    const given = start?.parameters?.find(({ name }) => name === field(each, 'right')?.text);
    const isLocal = !typed.value?.at(-1)?.call;
    return declare(
      each,
      field(field(each, 'left'), 'attribute'),
      'value',
      isLocal ? { type: typed.type ?? given?.type } : typed,
    );
  });
  const mentioned = [...node.text.matchAll(/\b(?:self|cls)\.(\w+)|["'](?<=__slots__ = [^)\]]{1,400})(\w+)/g)].map(
    ({ 0: whole, 1: used, 2: text = used ?? '', index }): Declaration => {
      const end = node.startIndex + index + whole.length;
      const span = { start: end - text.length, end };
      return { name: { text, ...span }, kind: 'value', ...span, leadStart: span.start, headEnd: end };
    },
  );
  return [...assigned, ...mentioned].filter(({ name }) => !names.has(name.text) && names.add(name.text));
}

function classOf(node: SyntaxNode, outer: SyntaxNode, decorators: readonly string[]): Declaration[] {
  const body = field(node, 'body');
  const parents = children(field(node, 'superclasses'));
  const { text } = node;
  const isModel = parents.some((parent) => /^(?:\w+\.)?(?:BaseModel|NamedTuple)$/.test(parent.text));
  const isData = decorators.some((each) => each.includes('dataclass'));
  // Nobody has to pass what a plain base only annotates, or a model's private attribute.
  const members = declarationsIn(body, true).map((each): Declaration =>
    each.field && !isData && (!isModel || each.name.text.startsWith('_')) ? { ...each, field: 'optional' } : each,
  );
  const isRewritten =
    /alias|\binit=False|mode=["'](?:before|wrap)|pre=True/.test(text) || decorators.join().includes('init=False');
  const shape = {
    members: [...members, ...attributesOf(node, members)],
    bases: parents.filter(({ type }) => type !== 'keyword_argument').map((parent) => typeOf(parent) ?? []),
    isRecord: (isModel || isData) && !isRewritten,
    isOpen:
      !decorators.every((each) => KEEPS_SIGNATURE.test(each)) ||
      /def __getattr|\bsetattr\((?:self|cls)|__dict__\.update|metaclass=(?!ABCMeta)|extra\W{1,4}allow|def __new__/.test(
        text,
      ),
  };
  return declare(outer, field(node, 'name'), 'type', shape, body);
}

function assignedBy(node: Maybe, outer: SyntaxNode): Declaration[] {
  if (node?.type !== 'assignment') return [];
  const [left, right, type] = [field(node, 'left'), field(node, 'right'), field(node, 'type')];
  if (left?.type !== 'identifier')
    return left?.type.includes('pattern')
      ? descendants(left, 'identifier').flatMap((name) => declare(outer, name, 'value'))
      : [];
  const isField = type && !type.text.includes('ClassVar');
  const isRequired = !right && !/Annotated|KW_ONLY/.test(type?.text ?? '');
  const role = isField ? (isRequired ? 'required' : 'optional') : undefined;
  return [...declare(outer, left, 'value', { ...typedOf(node), field: role }), ...assignedBy(right, outer)];
}

function declarationsIn(parent: Maybe, isMember: boolean): Declaration[] {
  return eachDeclared(parent, (outer) => {
    const node = outer.type === 'decorated_definition' ? (field(outer, 'definition') ?? outer) : outer;
    const decorators =
      node === outer ? [] : children(outer).flatMap(({ type, text }) => (type === 'decorator' ? text : []));
    if (node.type === 'function_definition') return functionOf(node, outer, decorators, isMember);
    if (node.type === 'class_definition') return classOf(node, outer, decorators);
    if (node.type === 'type_alias_statement')
      return declare(node, descendants(node, 'identifier')[0], 'type', { isOpen: true });
    if (node.type === 'expression_statement') return assignedBy(node.firstNamedChild, node);
    const target =
      node.type === 'with_item'
        ? field(field(node, 'value'), 'alias')
        : node.type === 'for_statement'
          ? field(node, 'left')
          : undefined;
    const bound = descendants(target, 'identifier').flatMap((name) => declare(name, name, 'value'));
    return NESTS.test(node.type) ? [...bound, ...declarationsIn(node, isMember)] : bound;
  });
}

function importsOf(node: SyntaxNode): Import[] {
  if (NESTS.test(node.type)) return children(node).flatMap(importsOf);
  if (!node.type.startsWith('import_')) return [];
  const from = field(node, 'module_name');
  if (from && child(node, 'wildcard_import'))
    return [{ module: nameOf(from), names: [], local: '*', isPassedOn: true }];
  return fields(node, 'name').flatMap((each): Import[] => {
    const name = nameOf(field(each, 'name') ?? each);
    const alias = field(each, 'alias')?.text;
    if (from) return [{ module: nameOf(from), names: [name], local: alias ?? name.text, isPassedOn: true }];
    const [top = ''] = name.text.split('.');
    const whole = { module: name, names: [], local: alias ?? top, isPassedOn: true };
    return alias || top === name.text
      ? [whole]
      : [
          { ...whole, local: undefined },
          { ...whole, module: { ...name, text: top } },
        ];
  });
}

function read(root: SyntaxNode): Omit<Source, 'isBroken'> {
  const { text } = root;
  const declarations = declarationsIn(root, false);
  const names = new Set(declarations.map(({ name }) => name.text));
  const globals = (text.includes('global ') ? descendants(root, 'global_statement') : [])
    .flatMap(children)
    .filter((name) => !names.has(name.text) && names.add(name.text));
  return {
    declarations: [...declarations, ...globals.flatMap((name) => declare(name, name, 'value'))],
    imports: children(root).flatMap(importsOf),
    isOpen: /^def __getattr__|\bglobals\(\)|\bsys\.modules\[/m.test(text),
  };
}

function bindingsOf(node: SyntaxNode): Binding[] {
  const scope = ancestor(node, SCOPE);
  if (node.type === 'assignment') {
    const left = field(node, 'left');
    return left?.type === 'attribute' || left?.type === 'subscript' ? [] : bind(left, scope, typedOf(node));
  }
  if (!SCOPE.test(node.type)) return bind(field(node, 'left') ?? field(node, 'name') ?? field(node, 'alias'), scope);
  const owner = scope?.type === 'class_definition' ? chainOf(field(scope, 'name')) : undefined;
  const parameters = children(field(node, 'parameters')).flatMap((each) =>
    bind(patternOf(each), node, { type: each.text === 'self' ? owner : typeOf(field(each, 'type')) }),
  );
  return [...(owner ? [] : bind(field(node, 'name'), scope)), ...parameters];
}

function moduleAt(workspace: Workspace, stem: string): Resolved {
  const path = [joinPath(stem, '__init__.py'), `${stem}.py`, `${stem}.pyi`].find((file) => isFile(workspace, file));
  if (path) return { is: 'module', language: python, path, files: [path] };
  if (workspace.stat(stem) === 'folder') return { is: 'module', language: python, path: stem, files: [] };
  const isCompiled = workspace.list(folderOf(stem)).some((name) => name.startsWith(`${baseName(stem)}.`));
  const isRedirected = foldersAbove(stem).some((folder) =>
    /sys\.(?:modules|meta_path)|__path__/.test(workspace.read(joinPath(folder, '__init__.py')) ?? ''),
  );
  return isCompiled || isRedirected || !isSurelyAbsent(workspace, `${stem}.py`)
    ? UNKNOWN
    : { is: 'missing-module', paths: [stem] };
}

function resolve(workspace: Workspace, specifier: string, from: string | undefined): Resolved {
  const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
  const path = specifier.slice(dots).replaceAll('.', '/');
  if (dots > 0)
    return from === undefined ? UNKNOWN : moduleAt(workspace, joinPath(folderOf(from), '../'.repeat(dots - 1), path));
  const [top = ''] = path.split('/');
  const isPackage = (folder: string): boolean => isFile(workspace, joinPath(folder, '__init__.py'));
  const near = foldersAbove(from ?? '').flatMap((folder) => [folder, joinPath(folder, 'src')]);
  const roots = [...new Set(near)].filter((root) => root === '' || baseName(root) === 'src' || !isPackage(root));
  const holds = (root: string): boolean => isPackage(joinPath(root, top));
  const plain = roots
    .map((root) => moduleAt(workspace, joinPath(root, path)))
    .find((each) => each.is === 'module' && each.files.length > 0);
  if (plain) return plain;
  const homes = roots.some(holds)
    ? roots.filter(holds)
    : filesNamed(workspace, `${top}/__init__.py`)
        .map((file) => folderOf(folderOf(file)))
        .filter((root) => !isPackage(root) && !/(?:^|\/)tests?(?:\/|$)/.test(root));
  const found = homes.map((root) => moduleAt(workspace, joinPath(root, path)));
  // A folder without `__init__.py` may be a namespace, or only share its name with a library.
  if (found.length === 0)
    return roots.some((root) => workspace.stat(joinPath(root, top)) === 'folder') ? UNKNOWN : LIBRARY;
  return found.length === 1 ? (found[0] ?? UNKNOWN) : UNKNOWN;
}

const STANDARD = new Set(
  `abc annotationlib argparse array ast asynchat asyncio asyncore atexit base64 bdb binascii bisect builtins bz2
  cProfile calendar cgi cmath cmd code codecs codeop collections colorsys compileall compression concurrent
  configparser contextlib contextvars copy copyreg crypt csv ctypes curses dataclasses datetime dbm decimal
  difflib dis distutils doctest email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput
  fnmatch fractions ftplib functools gc getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html
  http imaplib imp importlib inspect io ipaddress itertools json keyword linecache locale logging lzma mailbox
  marshal math mimetypes mmap modulefinder msvcrt multiprocessing netrc nt ntpath numbers operator optparse os
  pathlib pdb pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile pstats
  pty pwd py_compile pyclbr pydoc queue quopri random re readline reprlib resource rlcompleter runpy sched
  secrets select selectors shelve shlex shutil signal site smtpd smtplib socket socketserver sqlite3 ssl stat
  statistics string stringprep struct subprocess symtable sys sysconfig syslog tarfile telnetlib tempfile
  termios textwrap threading time timeit tkinter token tokenize tomllib trace traceback tracemalloc tty types
  typing unicodedata unittest urllib uuid venv warnings wave weakref webbrowser winreg winsound wsgiref xml
  xmlrpc zipapp zipfile zipimport zlib zoneinfo`.split(/\s+/),
);

/** Libraries whose name does not hold the one that they are imported by. */
const DISTRIBUTIONS = new Map([
  ['bs4', 'beautifulsoup4'],
  ['cv2', 'opencv'],
  ['fitz', 'pymupdf'],
  ['skimage', 'scikit-image'],
  ['sklearn', 'scikit-learn'],
]);

const NONE = /^$/;
const ENUM = /^(?:name|value|_\w+_)$/;

export const python: Language = {
  id: 'python',
  grammar: 'python',
  extensions: ['py', 'pyi'],
  tags: ['python', 'python3'],
  declares: /^[ \t+]{0,40}(?:async def|def|class) (\w+)|^\+?(\w+) *(?::[^=\n]{1,200})?=(?!=)/gm,
  addsMember: (text, type, name) =>
    new RegExp(String.raw`\b${type}\.${name} *=(?!=)|\bsetattr\(${type}, ["']${name}\b`).test(text),
  universal: /^(?:__\w+__|return_value|side_effect|assert_\w+|call_\w+|called|await_\w+|mock_calls|reset_mock)$/,
  libraryBases: {
    object: NONE,
    ABC: NONE,
    Generic: NONE,
    Protocol: NONE,
    Enum: ENUM,
    StrEnum: /^[a-z_]+$/,
    IntEnum: /^[a-z_]+$/,
    str: /^[a-z_]+$/,
    Exception: /^(?:args|with_traceback|add_note)$/,
    NamedTuple: /^(?:_\w+|count|index)$/,
    BaseModel: /^(?:model_\w+|dict|json|copy|parse_\w+|schema\w*|construct|from_orm|validate)$/,
  },
  constructorName: '__init__',
  manifests: [
    'pyproject.toml',
    'requirements.txt',
    'requirements-dev.txt',
    'setup.py',
    'setup.cfg',
    'Pipfile',
    'uv.lock',
    'poetry.lock',
  ],
  libraryOf(specifier) {
    const [top = ''] = specifier.split('.');
    return STANDARD.has(top) || top.startsWith('_') ? undefined : (DISTRIBUTIONS.get(top) ?? top);
  },
  read,
  innerImports: (root) => descendants(root, 'import_statement', 'import_from_statement').flatMap(importsOf),
  useNodes: ['attribute', 'call'],
  chainOf,
  bindingNodes: [
    'assignment',
    'function_definition',
    'class_definition',
    'lambda',
    'for_statement',
    'for_in_clause',
    'as_pattern',
    'named_expression',
  ],
  bindingsOf,
  resolve,
  submodule(workspace, { path, files }, name) {
    if (files.length > 0 && baseName(path) !== '__init__.py') return undefined;
    const found = moduleAt(workspace, joinPath(files.length > 0 ? folderOf(path) : path, name));
    return found.is === 'missing-module' ? undefined : found;
  },
};
