import { joinPath } from '../../../base/paths';
import { textAt } from '../../../base/spans';
import { linesIn } from '../../../document/lines';
import type { Code, FrontMatter, Plan } from '../../../document/model';
import { LISTED_AS_CHANGED, MENTION, perhaps, surely } from './intent';
import { readPath, type PathToken } from './path-token';
import type { Citation, Purpose } from './types';

/** The paths in a plan's tree diagrams, in blocks that hold one path a line, and in the lists of its front matter. */
export function citedInListings(plan: Plan): Citation[] {
  const listed = plan.frontMatter ? inFrontMatter(plan, plan.frontMatter) : [];
  return listed.concat(plan.code.flatMap((code) => inBlock(plan, code)));
}

const PLAIN = /^(?:|te?xt|plain(?:text)?|tree|ascii|none)$/;
const ROW = /^([\s│┃├┣└┗─━|`+*\\-]*)(\S*)(.*)$/s;
/** What follows a path in a listing is set off from it. Otherwise the line is a sentence, a command or a log. */
const REMARK = /^$|^\s\s|^\s(?:[#([←→—–<*-]|\/\/|[A-Z]{3})/;

function inBlock(plan: Plan, holder: Code): Citation[] {
  const body = textAt(plan, holder.body);
  if (!PLAIN.test(holder.language) && !(/^(?:sh|bash|shell)$/.test(holder.language) && /[├└]─/.test(body))) return [];
  const citations: Citation[] = [];
  /** The rows above that may hold this one. A path is undefined where the row is no folder that can be followed. */
  const parents: { column: number; path: string | undefined; purpose: Purpose }[] = [];
  let others = 0;
  for (const line of linesIn(plan, holder.body)) {
    const [, indent = '', word = '', remark = ''] = ROW.exec(textAt(plan, line).trimEnd()) ?? [];
    if (!word || /^(?:#|\/\/)/.test(word)) continue;
    while ((parents.at(-1)?.column ?? -1) >= indent.length) parents.pop();
    const parent = parents.at(-1);
    const base = parent ? parent.path : '';
    const token = REMARK.test(remark) ? readPath(word, line.start + indent.length, false) : undefined;
    const isFolder = REMARK.test(remark) && /^[\w.@()[\]/-]*\/$|^\.$/.test(word) && !/\.\.\.|^\//.test(word);
    const own = purposeOfRemark(remark);
    const isAdded = indent.endsWith('+ ') || parent?.purpose.intent === 'create';
    const purpose = own === MENTION && isAdded ? perhaps('create') : own;
    parents.push({
      column: indent.length,
      path: isFolder && base !== undefined ? joinPath(base, word) : undefined,
      purpose,
    });
    if (!token && !isFolder) others++;
    else if (token && base !== undefined && (isFolder || !token.folder))
      citations.push({
        ...listed(token, base, purpose, holder, /\b(?:if|or|optional|maybe|e\.g|tbd)\b|\?/i.test(remark)),
        symbols: namesInRemark(remark, line.start + indent.length + word.length),
      });
  }
  return citations.length >= others ? citations : [];
}

/** "Drop the flag from DEFAULTS", "update loadRates()": what is edited must be in the file. */
const EDITED =
  /\b(?:(?:[Rr]emove|[Dd]elete|[Dd]rop) [^,;()]{1,60} from|[Uu]pdate|[Mm]odify|[Ee]xtend|[Ff]ix) `?([A-Za-z_]\w{0,60}(?:_|[a-z][A-Z])\w{1,60})(?=(?:\(\))?`?(?:$|[,;]| \(| to ))/;

function namesInRemark(remark: string, offset: number): Citation['symbols'] {
  const match = EDITED.exec(remark.slice(0, 200));
  if (!match?.[1]) return [];
  const end = offset + match.index + match[0].length;
  return [{ name: match[1], start: end - match[1].length, end }];
}

const MARK = String.raw`(?:^\W*|[([] ?)`;
const REMARKS: readonly (readonly [RegExp, Purpose])[] = [
  [new RegExp(String.raw`${MARK}(?:new|create)(?: file)? ?(?:$|[)\]:;,.(—–-]| {2})`, 'i'), surely('create')],
  [new RegExp(String.raw`${MARK}(?:deleted?|removed?)(?: file)? ?(?:$|[)\](—–-])`, 'i'), surely('delete')],
  [/\b(?:new|creat\w+|generated|moved|renamed|extracted|split|output)\b|🆕|✨|^\W*added\b/iu, perhaps('create')],
  [
    new RegExp(
      String.raw`${MARK}(?:modif(?:y|ied)|edit(?:ed)?|updated?|extend(?:ed)?|exist(?:s|ing)|unchanged)\b`,
      'i',
    ),
    LISTED_AS_CHANGED,
  ],
  // Only a file that is there has lines.
  [/[\s(](?::|L|lines? )\d{2}/, LISTED_AS_CHANGED],
];

const purposeOfRemark = (remark: string): Purpose =>
  REMARKS.find(([pattern]) => pattern.test(remark.slice(0, 200)))?.[1] ?? MENTION;

/** A list called `files_modified` holds new files as well, so only a list of new or removed ones says more. */
function inFrontMatter(plan: Plan, holder: FrontMatter): Citation[] {
  let key = '';
  return [...linesIn(plan, holder)].flatMap((line) => {
    const text = textAt(plan, line);
    key = /^[\w-]+(?=:)/.exec(text)?.[0] ?? key;
    const entries = /^(?:\s*- (?=\S+\s*(?:#|$))|[\w-]+: *\[)/.exec(text)?.[0];
    if (entries === undefined || !/file|path|creat|touch|modif/i.test(key)) return [];
    const byKey = /creat|new/i.test(key) ? surely('create') : /delet|remov/i.test(key) ? surely('delete') : undefined;
    const purpose = byKey ?? purposeOfRemark(/\s#.*/.exec(text)?.[0] ?? '');
    const words = text.slice(entries.length).replace(/\s#.*|\]\s*$/, '');
    return [...words.matchAll(/[^\s,"']+/g)].flatMap(({ 0: word, index }) => {
      const token = readPath(word, line.start + entries.length + index, false);
      return token ? listed(token, '', purpose, holder, false) : [];
    });
  });
}

function listed(
  token: PathToken,
  base: string,
  purpose: Purpose,
  holder: Citation['holder'],
  hedged: boolean,
): Citation {
  const { from, to, pathTo, lines, folder } = token;
  return {
    start: from,
    end: to,
    path: base ? joinPath(base, token.path) : token.path,
    base,
    folder,
    form: 'listing',
    present: false,
    ...purpose,
    hedged,
    absent: false,
    pathSpan: { start: from, end: pathTo },
    lines: lines && { start: lines.from, end: lines.to, first: lines.first, last: lines.last },
    symbols: [],
    holder,
  };
}
