import { spanIn } from '../../../base/spans';
import type { PlanContext } from '../../../core/types';
import { CODE_MASK, perInline } from '../../../document/inline';
import type { Name } from '../../../core/symbols';
import { isFileName } from '../../citations/facts/path-token';

const PACKAGE = /^(?:@[a-z][\w-]*\/)?[a-z][a-z\d-]{2,40}$/;
const MANIFEST = String.raw`(?:package\.json|pyproject\.toml|cargo\.toml|requirements\.txt)`;
const IS_THERE = new RegExp(
  String.raw`^(?: (?:package|library|crate))?(?:, which)? \(?(?:is |are )?(?:already (?:an? (?:\w+ )?dep|installed as an? |(?:declared |listed |present )?in (?:the )?(?:${MANIFEST}|dep))|an existing dep)`,
  'i',
);
/** A label over a list of libraries: "Dependencies (already installed):". */
const ALL_THERE =
  /^(?=.{0,40}\b(?:dependencies|libraries|deps)\b).{0,60}\balready (?:present|installed|available|in the (?:repo|project))[^.,;]{0,20}:$/i;

const saidThere = perInline(({ code, text }) =>
  code.filter(({ text: name, from, to }) => {
    const after = text.slice(to, to + 80);
    const isExisting =
      text.endsWith('existing ', from) && /^ (?:dependency|library)\b(?! (?:edge|graph|on))/.test(after);
    return PACKAGE.test(name) && (isExisting || IS_THERE.test(after));
  }),
);
const isLabel = perInline(({ text }) =>
  ALL_THERE.test(
    text
      .slice(-100)
      .split(/(?<=[.)]) (?=[A-Z])|\n/)
      .at(-1) ?? '',
  ),
);

/** The libraries of which the prose says that the project has them. */
export function claimedLibraries({ plan }: PlanContext): Name[] {
  let isUnderLabel = false;
  return plan.passages.flatMap((passage) => {
    const { inline, item } = passage;
    const first = inline.prose.startsWith(CODE_MASK) ? inline.code[0] : undefined;
    const isListed =
      isUnderLabel && item && first && PACKAGE.test(first.text) && !/\b(?:new|add|std)/i.test(inline.prose);
    isUnderLabel = isLabel(inline) || (isUnderLabel && item !== undefined && first !== undefined);
    return (isListed ? [first] : saidThere(inline))
      .filter(({ text }) => !isFileName(text))
      .map((piece) => ({ text: piece.text, ...spanIn(passage, piece) }));
  });
}
