import { CODE_MASK } from '../../../document/inline';
import type { Inline, Piece } from '../../../document/model';
import { readLines, readPath } from './path-token';
import type { InlineCitation } from './types';

const RANGE = String.raw`[Ll]ines? ~?\d{1,7}(?:(?: ?[-–] ?| to )\d{1,7})?`;
const LINES_BEFORE = new RegExp(String.raw`\b(${RANGE}) (?:of|in) $`);
const LINES_AFTER = new RegExp(
  String.raw`^(,? \(?(?:at |on |around |near )?)(${RANGE}|L\d{1,7}(?:[-–]L?\d{1,7})?)\b(?! (?:of|in) )`,
);

/** "line 12 of x", "x, lines 3-9" and "x (L12)". */
export function linesNear(prose: string, { from, to }: Piece): InlineCitation['lines'] {
  const read = (words: string, at: number): InlineCitation['lines'] =>
    readLines(words.replace(/^Line/, 'line').replace(' to ', '..'), at);
  const after = LINES_AFTER.exec(prose.slice(to, to + 50));
  const before = after ? undefined : LINES_BEFORE.exec(prose.slice(Math.max(0, from - 40), from));
  const words = after?.[2] ?? before?.[1];
  if (!words) return undefined;
  const start = after ? to + (after[1]?.length ?? 0) : from - (before?.[0].length ?? 0);
  const lines = read(words, start);
  return lines && { ...lines, to: start + words.length };
}

const IDENTIFIER = /^[A-Za-z_$][\w$]*(?:(?:\.|::)[A-Za-z_$][\w$]*){0,3}(?=(?:\(\))?$)/;
const NOUN =
  '(?: (?:function|method|class|type|interface|constant|hook|component|helper|import|export|struct|enum|field|key|variable|call))?';
/** In prose only camelCase, snake_case and `name()` are surely names. */
const BARE_NAME = String.raw`\b(?:[a-z]+(?:[A-Z][a-z\d]+)+|[A-Za-z]+(?:_[A-Za-z\d]+)+|\w+(?=\(\)))`;
const NAME_BEFORE = new RegExp(
  String.raw`(${CODE_MASK}+|${BARE_NAME})(?:\(\))?${NOUN}(?: (?:is )?(?:defined|declared|exported))?(?: (?:in|from|at) | \((?:in )?)$`,
);
/** After these words the name need not be in the file. */
const NOT_YET_THERE =
  /\b(?:no|not|without|missing|lacks?|excludes?|omits?|ignores?|never|set|call|invoke|import|use|reuse|pass|emit|throw|return|handle|enable|declare|register|render|wire|mock|with|to|as|an?)(?: (?:the|an?|any))? $/i;
const NAME_AFTER = new RegExp(String.raw`^('s | (?:exports|defines|declares) )(${CODE_MASK}+|${BARE_NAME})`);

const DIAGNOSTICS = /\b(?:lints?|linter|clippy|eslint|findings|violations?|warnings)\b/i;

/** In "two lints fail: `no_shadow` at x:12" the name is the lint's, and x only breaks it. */
const namesDiagnostic = (prose: string, { from }: Piece, lead: string): boolean =>
  lead.endsWith(' at ') && DIAGNOSTICS.test(prose.slice(Math.max(0, from - 240), from));

/** "`save()` in x", "`save` (x:12)" and "x exports `save`". */
export function symbolsNear({ prose, text }: Inline, token: Piece): Piece[] {
  const start = Math.max(0, token.from - 100);
  const before = NAME_BEFORE.exec(prose.slice(start, token.from));
  const after = NAME_AFTER.exec(prose.slice(token.to, token.to + 100));
  const places = [
    before && !NOT_YET_THERE.test(prose.slice(start, start + before.index)) && !namesDiagnostic(prose, token, before[0])
      ? { from: start + before.index, length: before[1]?.length ?? 0 }
      : null,
    after && { from: token.to + (after[1]?.length ?? 0), length: after[2]?.length ?? 0 },
  ];
  return places.flatMap((place) => {
    const name = place && IDENTIFIER.exec(text.slice(place.from, place.from + place.length))?.[0];
    return place && name && !readPath(name, 0, false)
      ? [{ text: name, from: place.from, to: place.from + name.length }]
      : [];
  });
}
