import { textAt } from '../../../base/spans';
import { languageOfTag } from '../../../code/symbols/languages';
import { declaredWords } from '../../../code/symbols/read';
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
        const own = { ...inPlan(block, name), name: name.text, owner: owner ?? declaration.owner, declaration, block };
        return [
          ...(isWrapper || isMention || name.start === name.end || !name.text ? [] : [own]),
          ...among(members, name.text),
        ];
      });
    return among(block.source.declarations);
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

const markedNew = perInline(({ text }) =>
  [...text.matchAll(/([\w$]{1,80})(?:\([^()]{0,80}\))? \(new\b/gi)].map((match) => match[1] ?? ''),
);

/** The names that the plan declares in any block, whole or not, or marks with `(new)`. */
export const plannedNames: (context: PlanContext) => ReadonlySet<string> = perContext((context) => {
  const { plan } = context;
  const whole = new Set(codeBlocksOf(context).flatMap(({ code, source }) => (source.isBroken ? [] : code)));
  const names = new Set(plannedDeclarations(context).map(({ name }) => name));
  for (const code of plan.code) {
    const text = textAt(plan, code.body);
    const own = languageOfTag(code.language);
    for (const language of own ? [own] : languagesOf(context))
      for (const name of declaredWords(language, text)) names.add(name);
    const patterns = [
      ...MEMBER_LINES,
      ...(whole.has(code) ? [] : [own?.fieldLine ?? FIELD_LINE]),
      /\b([\w$]{1,80}) \(new\)/g,
    ];
    for (const pattern of patterns) for (const [, name = ''] of text.matchAll(pattern)) names.add(name);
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
