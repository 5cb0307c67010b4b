import { quote } from '../../../base/quote';
import { around } from '../../../base/spans';
import type { Rule } from '../../../core/types';
import { perEntry, phraseIn } from '../../../language/entries';
import { anyOf, hasWords, opening } from '../../../language/words';
import { ownershipOf } from '../facts';
import { unreadWriters } from '../facts/ownership';
import { layoutOf } from '../facts/ownership-table';
import { isWriter, roleNamed } from '../facts/roles';
import { entriesFor, unlessNoted } from '../facts/sections';
import { affirmation, oncePerStatement, passagesFor } from './support';

const NOBODY_IN_PARTICULAR = opening(
  String.raw`who(?:m)?ever|whichever|whatever|some(?:one|body|thing)|any(?:one|body)|every(?:one|body)|(?:any|some) (?!change|write|update|edit)\w+|sides?$|ends$|shared$|both$|either$|all$`,
  String.raw`tb[dc]|todo|unknown|undecided|unclear|(?:still |yet )?to be \w+ed|not (?:yet )?(?:decided|agreed|settled|chosen|known)|every (?!change|write|update|edit)(?:[a-z]+ )?[a-z]+$|varies|depends|last writer|appropriate|relevant`,
);

/** A lock or an election picks one party at a time. */
const ELECTED = anyOf('lock|lease|election|elected|token');
const evasion = affirmation(
  /\b(?:ownership|the owner|the writer) (?:\S+ ){0,5}(?:is|are|be|stays|remains) (?:shared|joint|undecided|unclear|open|TBD)\b/i,
);
const guess = affirmation(
  /\b(?:owner|writer)(?::| is| will be) (?:probably|maybe|perhaps|possibly|either) [^.;]{1,60}\bor (?:maybe|perhaps|possibly|else)\b/i,
);
const variesByMode = affirmation(
  /\b(?:ownership|owner|writer)\b(?: (?!not|never|doesn't)\S+){0,6} (?:chang|var|differ|depend|mov|switch|reassign)\w*(?: \S+){0,4} modes?\b/i,
);

const readRow = perEntry(({ cells, notation }) => {
  const { domain, party, role, holders } = layoutOf(cells, { notation });
  const owners = holders.filter(({ column }) => roleNamed(column.text, notation) === 'steady-state');
  // A dash may mean that nobody writes in this mode. A cell left blank was forgotten.
  const isOwnerless = !party && owners.length > 0 && owners.every(({ words }) => !hasWords(words.text));
  const isVacant = role && isWriter(roleNamed(role.words.text, notation)) && party?.words.text === '';
  return {
    words: isVacant ? role.words : isOwnerless ? domain?.words : undefined,
    isBlank: isVacant || owners.every(({ words }) => words.text === ''),
  };
});

export const unclearOwner: Rule = {
  id: 'stateful/unclear-owner',
  severity: 'warning',
  kinds: ['stateful'],
  wording: unlessNoted('ownership'),
  summary: 'An owner is one named party, and where ownership changes by mode the plan says who owns in which.',
  why: '"Whichever side saw it last", "shared" and an empty cell leave the decision to a race. So does "the owner depends on the mode" without the modes and their owners.',
  example: {
    bad: '## Ownership Model\n\n- The basket is owned by whichever device touched it last.\n',
    good: '## Ownership Model\n\n- The basket is owned by the till.\n',
  },
  *check(context) {
    const writers = ownershipOf(context).filter(({ role }) => isWriter(role));
    const vague = writers.filter(
      ({ owner, basis, text }) => basis === 'named' && NOBODY_IN_PARTICULAR.test(owner.text) && !ELECTED.test(text),
    );
    const unnamed = unreadWriters(context).filter(
      ({ text, start }) =>
        text.split(' ').length <= 4 &&
        NOBODY_IN_PARTICULAR.test(text) &&
        !ELECTED.test(around(context.plan.passages, start)?.inline.text ?? text),
    );
    for (const owner of [...oncePerStatement(vague, (claim) => claim).map((claim) => claim.owner), ...unnamed])
      yield {
        span: owner,
        message: `${quote(owner.text)} is no single owner. Name the one party that writes this state.`,
      };

    const owned = new Set(writers.map(({ role, domain }) => role === 'steady-state' && domain?.text));
    for (const entry of entriesFor(context, 'ownership')) {
      const row = entry.width > 0 ? readRow(entry) : undefined;
      if (row?.words?.text && (row.isBlank || !owned.has(row.words.text)))
        yield {
          span: phraseIn(entry, row.words),
          message: `The row of ${quote(row.words.text)} names no owner. Name the single writer.`,
        };
    }

    const passages = passagesFor(context, 'ownership');
    const evaded = vague.length + unnamed.length === 0 && (evasion(passages) ?? guess(passages));
    if (evaded)
      yield {
        span: evaded,
        message: 'This leaves the state without a single writer. Name the one party that writes it.',
      };
    const varies =
      !writers.some(({ mode }) => mode) && variesByMode(passages.filter(({ inline }) => !inline.text.endsWith(':')));
    if (varies)
      yield {
        span: varies,
        message: 'Ownership changes by mode, but the plan does not say how. Name the owner in each mode.',
      };
  },
};
