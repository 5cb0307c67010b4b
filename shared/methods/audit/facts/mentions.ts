// Variables that the report discusses, though the matrix has no row for them.
import { groupBy } from '../../../base/group';
import { spanIn } from '../../../base/spans';
import { writtenPassages } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import type { Inline, Piece, Span } from '../../../document/model';
import { blocksOf, evaluationsOf } from './evaluation';
import { matrixOf } from './matrix';
import { echoes, rowsCalled } from './naming';

export interface Unlisted {
  readonly name: string;
  readonly span: Span;
  readonly isSure: boolean;
}

const IDENTIFIER = /^[a-z][a-zA-Z\d_]*(?:\.[a-z][a-zA-Z\d_]{4,})?$/;
/** Functions, literals, the layers themselves, and the method's own counters. */
const NO_VARIABLE =
  /^(?:use|set|get|on|handle|apply|post|send|fetch|update|sync|load|save|create|compute)(?:[A-Z_]|$)|^(?:true|false|null|undefined|if)$|(?:[Ii]ntent_?[Ii]d|[Ss]tor(?:e|age)|[Cc]ontroller|[Ee]ngine|[Ss]lice|[Rr]educer|[Ss]eq|Locked)$/;
/** Said of a variable, and of nothing else that a report puts in code. */
const CONTESTED =
  /\b(?:race|conflict)s? (?:is |are )?(?:on|over) (?:the )?§|§ (?:(?:is|are) (?:\w+ )?(?:written|owned|set|held|kept) (?:by|in) (?:both|two|three|\S+(?: \S+)? and)|has (?:two|three|several) (?:owners|writers|copies))/i;
/** It acts or travels, as a function or a message does. */
const IS_MESSAGE =
  /^ (?:is (?:\w+ )?(?:sent|handled|called|emitted|fired)|has (?:\w+ )?handlers?|(?:message|event|handler|effect|packet|fire|arrive|land|run|call|(?:over)?write|set)s?)\b/;
const LEADS_TO_TOPIC =
  /(?:^|[.:;] |\b(?:race|risk|conflict|owners?|writers?|cop(?:y|ies)|is) (?:on|over|of|for|around) (?:the )?)$/i;

/** The code spans that are spelt as variables are. A topic opens its sentence, or follows "race on" or "owner of". */
export const variablesIn: (inline: Inline) => readonly (Piece & { readonly isTopic: boolean })[] = perInline(
  ({ code, prose }) =>
    code
      .filter(({ text }) => IDENTIFIER.test(text) && !NO_VARIABLE.test(text))
      .map((piece) => ({
        ...piece,
        isTopic:
          LEADS_TO_TOPIC.test(prose.slice(Math.max(0, piece.from - 40), piece.from)) &&
          !IS_MESSAGE.test(prose.slice(piece.to, piece.to + 40)),
      })),
);

const FINDINGS = ['sovereignty-evaluation', 'systemic-fragility', 'redundancy-analysis'];

export function unlistedOf(context: PlanContext): Unlisted[] {
  const { rows } = matrixOf(context);
  if (rows.length === 0) return [];
  const blocks = blocksOf(context).filter(
    ({ lacks, title }) =>
      lacks.length < 2 && !/store|controller|engine|summary|overall|result|verdict|note/i.test(title.text),
  );
  const evaluations = [
    ...evaluationsOf(context),
    ...blocks.map(({ title, rows: named }) => ({ variable: title, rows: named })),
  ];
  const covered = new Set(evaluations.flatMap((evaluation) => evaluation.rows));
  const strangers = evaluations.filter((evaluation) => evaluation.rows.length === 0);
  // A table whose rows are mostly not variables evaluates components or layers.
  const evaluated = (strangers.length * 2 > evaluations.length ? [] : strangers)
    .map(({ variable }) => variable)
    .filter(({ text }) => !/^(?:all\b|every|other|the (?:rest|other))|\[TODO: /i.test(text))
    .filter(({ text }) => !rows.slice(0, 100).some((row) => !covered.has(row) && echoes(text, row)));

  const known = new Set([
    ...evaluated.map(({ text }) => text),
    ...writtenPassages(context, 'conflict-matrix').flatMap(({ inline }) => inline.text.split(/[^\w$]+/)),
  ]);
  const mentions = [...FINDINGS, 'sovereignty-roadmap'].flatMap((id) =>
    writtenPassages(context, id).flatMap((passage) =>
      variablesIn(passage.inline)
        .filter(({ text }) => !known.has(text.split('.').at(-1) ?? text) && rowsCalled(context, text).length === 0)
        .map((piece) => ({ id, passage, piece })),
    ),
  );
  const discussed = [...groupBy(mentions, ({ piece }) => piece.text)].flatMap(([name, all]) => {
    const topic = all.find(
      ({ id, piece, passage }) =>
        FINDINGS.includes(id) && piece.isTopic && (passage.row?.cells.indexOf(passage) ?? 0) < 2,
    );
    if (!topic) return [];
    const sections = new Set(all.map(({ id }) => id));
    const isRace = all.some(({ piece: { from, to }, passage: { inline } }) =>
      CONTESTED.test(`${inline.text.slice(Math.max(0, from - 40), from)}§${inline.text.slice(to, to + 80)}`),
    );
    // What the analysis calls derivable and the roadmap then deletes may be no major variable.
    const isSure =
      isRace || sections.size > (sections.has('systemic-fragility') || sections.has('sovereignty-evaluation') ? 1 : 2);
    return { name, span: spanIn(topic.passage, topic.piece), isSure };
  });
  return [...evaluated.map((span) => ({ name: span.text, span, isSure: true })), ...discussed];
}
