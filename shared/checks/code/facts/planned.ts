import { perText } from '../../../base/per-text';
import { textAt } from '../../../base/spans';
import { languageOfTag } from '../../../code/symbols/languages';
import { perContext } from '../../../core/per-context';
import type { Declaration } from '../../../core/symbols';
import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import type { Span } from '../../../document/model';
import { textRuns } from '../../../document/text-runs';
import { type CodeBlock, codeBlocksOf, inPlan } from './blocks';
import { languagesOf } from './needs';

export const wordsIn = (text: string): string[] => text.match(/[A-Za-z_$][\w$]*/g) ?? [];

/** Something that a code block declares. The span is its name in the plan. */
export interface PlannedDeclaration extends Span {
  readonly name: string;
  /** The type that it is a member of. */
  readonly owner: string | undefined;
  readonly declaration: Declaration;
  readonly block: CodeBlock;
}

/** What the blocks declare at their top level, with members, in order. It may be new, changed, or only quoted. */
export const plannedDeclarations: (context: PlanContext) => readonly PlannedDeclaration[] = perContext((context) =>
  codeBlocksOf(context).flatMap((block) => {
    const among = (list: readonly Declaration[] = [], owner?: string): PlannedDeclaration[] =>
      list.flatMap((declaration) => {
        const { name, start, members } = declaration;
        const isWrapper = name.start + block.offset < block.code.body.start;
        // A member that is only mentioned, as in `self.rate`, has no declaration of its own.
        const isMention =
          owner !== undefined && start === name.start && declaration.end === name.end && block.text[start - 1] === '.';
        const span = inPlan(block, name);
        const own = {
          start: span.start,
          end: span.end,
          name: name.text,
          owner: owner ?? declaration.owner,
          declaration,
          block,
        };
        const inner = members ? among(members, name.text) : [];
        return isWrapper || isMention || name.start === name.end || !name.text ? inner : [own, ...inner];
      });
    // `const { a } = require('./b')` only takes a name.
    const taken = new Set(block.source.imports.map(({ names }) => names[0]?.start));
    return among(block.source.declarations.filter(({ name }) => !taken.has(name.start)));
  }),
);

/** Lines of a fragment that give a member: a method's head, a field, or an assignment to one. */
const MEMBER_LINES = [
  /^[ \t+]{0,40}(?:(?:public|private|protected|static|async|readonly|pub|get|set) ){0,3}#?([\w$]+)(?:<[^\n]{1,80}>)?\((?:\s{0,40}[\w$]+\??:|[^()\n]{0,300}\) *[:{])/gm,
  /^[ \t+]{0,40}(?:(?:public|private|protected|static|readonly|pub(?:\(crate\))?) ){1,3}([\w$]+)[?!]? *[:=]/gm,
  /\b(?:self|this|cls)\.([\w$]+)(?:: [^=\n]{1,80})? =(?!=)/g,
];
/** Where a block does not parse, or is a diff, a line that starts with a name may be a field or a variant. */
const FIELD_LINE = /^[ \t+]{0,40}([\w$]+)(?:\??:|[ \t]+[\w*[({=]|,|\(.{0,80}\),)/gm;

const MARKED_NEW = /\b([\w$]{1,80}) \(new\)/g;

/** What each pattern captures in a block, kept while the block is unchanged. */
const namesOfBlock = perText((text) => {
  const known = new Map<RegExp, readonly string[]>();
  return (pattern: RegExp): readonly string[] => {
    const names =
      known.get(pattern) ?? Array.from(text.matchAll(pattern), (match) => match.slice(1).find(Boolean) ?? '');
    known.set(pattern, names);
    return names;
  };
});

const markedNew = perInline(({ text }) =>
  [...text.matchAll(/([\w$]{1,80})(?:\([^()]{0,80}\))? \(new\b/gi)].map((match) => match[1] ?? ''),
);

/** The names that the plan declares in any block, whole or not, or marks with `(new)`. */
export const plannedNames: (context: PlanContext) => ReadonlySet<string> = perContext((context) => {
  const { plan } = context;
  const whole = new Set(codeBlocksOf(context).flatMap(({ code, source }) => (source.isBroken ? [] : code)));
  const names = new Set(plannedDeclarations(context).map(({ name }) => name));
  for (const code of plan.code) {
    const read = namesOfBlock(textAt(plan, code.body));
    const own = languageOfTag(code.language);
    const patterns = [
      ...(own ? [own] : languagesOf(context)).map(({ declares }) => declares),
      ...MEMBER_LINES,
      ...(whole.has(code) ? [] : [own?.fieldLine ?? FIELD_LINE]),
      MARKED_NEW,
    ];
    for (const pattern of patterns) for (const name of read(pattern)) names.add(name);
  }
  for (const { inline } of textRuns(plan)) for (const name of markedNew(inline)) names.add(name);
  return names;
});

export const wordsOfRun = perInline(({ text, code }) => [
  ...code.flatMap((piece) => wordsIn(piece.text)),
  ...wordsIn(text).filter((word) => /.[A-Z_]/.test(word)),
]);

/** The names that stand outside code blocks. A missing one that the prose names too is probably being added. */
export const namesInProse: (context: PlanContext) => ReadonlySet<string> = perContext(
  ({ plan }) => new Set(textRuns(plan).flatMap(({ inline }) => wordsOfRun(inline))),
);
