import type { PlanContext, Problem, Rule } from '../../../core/types';
import { ownershipOf } from '../facts';
import { perEntry, phraseIn } from '../../../language/entries';
import { affirmation, passagesFor } from '../facts/mentions';
import { layoutOf } from '../facts/ownership-table';
import { isWriter, roleNamed } from '../facts/roles';
import { entriesFor } from '../facts/sections';
import { anyOf, hasWords, opening } from '../../../language/words';
import { writersByDomain } from '../facts/writers';
import type { Passage } from '../../../document/model';
import { contains } from '../../../base/spans';
import { quote } from '../../../base/quote';

const NOBODY_IN_PARTICULAR = opening(
  String.raw`who(?:m)?ever|whichever|whatever|some(?:one|body|thing)|any(?:one|body)|every(?:one|body)|(?:any|some) \w+|sides?$|ends$|shared$|both$|either$|all$`,
  String.raw`tb[dc]|todo|unknown|undecided|unclear|to be (?:decided|determined)|varies|depends|last writer|appropriate|relevant`,
);
/** A lock or an election picks one party at a time. */
const ELECTED = anyOf(
  String.raw`(?:wins|holds|holding|acquires|takes|has) (?:\S+ ){0,3}(?:lock|lease|election|token)|elected`,
);
const evasion = affirmation(
  anyOf(
    String.raw`(?:ownership|the owner|the writer)(?: of (?:\S+ ){1,4}| )(?:is|are|will be|stays|remains) (?:shared|joint|undecided|unclear|open|decided later|TBD)`,
  ),
);
const variesByMode = affirmation(
  /\b(?:ownership|owner|writer)\b(?: (?!not|never|doesn't)\S+){0,6} (?:changes?|var(?:y|ies)|differs?|depend(?:s|ing)?|moves?|switch(?:es)?)\b(?: \S+){0,4} modes?\b/,
);

const readRow = perEntry(({ cells }) => {
  const { domain, party, role, mode, holders } = layoutOf(cells);
  const owners = holders.filter(({ column }) => roleNamed(column.text) === 'steady-state');
  const isEmpty = domain && !party && owners.length > 0 && owners.every(({ words }) => !hasWords(words.text));
  const named = role && roleNamed(role.words.text);
  return {
    ownerless: isEmpty ? domain.words : undefined,
    // A dash may mean that nobody writes in this mode. A cell left blank was forgotten.
    isForgotten: mode !== undefined && owners.every(({ words }) => words.text === ''),
    vacant: named && isWriter(named) && party?.words.text === '' ? role.words : undefined,
  };
});

function* ownerlessRows(context: PlanContext): Iterable<Problem> {
  const owned = new Set(ownershipOf(context).map(({ role, domain }) => role === 'steady-state' && domain?.text));
  for (const entry of entriesFor(context, 'ownership').filter(({ width }) => width > 0)) {
    const { ownerless, isForgotten, vacant } = readRow(entry);
    if (vacant) yield { span: phraseIn(entry, vacant), message: 'Nobody has this role. Name the party that does.' };
    if (!ownerless?.text || (owned.has(ownerless.text) && !isForgotten)) continue;
    yield {
      span: phraseIn(entry, ownerless),
      message: `${quote(ownerless.text)} has no steady-state owner here. Name its single writer.`,
    };
  }
}

/** State whose one owner is said to be the exception, with no rule that it would be an exception to. */
function* ownedByExceptionOnly(context: PlanContext): Iterable<Problem> {
  const passages = passagesFor(context, 'ownership');
  for (const [claim, ...others] of writersByDomain(context)) {
    if (!claim?.mode || others.length > 0 || !/\b(?:that|this) mode only\b|\binstead\b/i.test(claim.text)) continue;
    const noun = claim.domain.terms.at(-1) ?? '';
    const claimsIt = (passage: Passage): boolean =>
      !contains(passage, claim) &&
      passage.inline.text.toLowerCase().includes(noun) &&
      !isMirrorLine(passage.inline.text);
    if (passages.some(claimsIt)) continue;
    yield {
      span: claim.domain,
      message: `${quote(claim.domain.text)} has an owner in one mode only. Say who owns it the rest of the time.`,
    };
  }
}

const isMirrorLine = (text: string): boolean => /^(?:mirror|command|cache)[- ]only\b/i.test(text);

export const unclearOwner: Rule = {
  id: 'stateful/unclear-owner',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary: 'An owner is one named party, and where ownership changes by mode the plan says who owns in which.',
  why: '"Whichever side saw it last", "shared" and an empty cell leave the decision to a race. So does "the owner depends on the mode" without the modes and their owners.',
  example: {
    bad: '## Ownership Model\n\n- The basket is owned by whichever device touched it last.\n',
    good: '## Ownership Model\n\n- The basket is owned by the till.\n',
  },
  *check(context) {
    const writers = ownershipOf(context).filter(({ role }) => role === 'steady-state' || role === 'startup');
    const vague = writers.filter(
      ({ owner, basis, text }) => basis === 'named' && NOBODY_IN_PARTICULAR.test(owner.text) && !ELECTED.test(text),
    );
    for (const { owner } of new Map(vague.map((claim) => [claim.start, claim])).values()) {
      yield {
        span: owner,
        message: `${quote(owner.text)} is no single owner. Name the one party that writes this state.`,
      };
    }
    yield* ownerlessRows(context);
    yield* ownedByExceptionOnly(context);

    const passages = passagesFor(context, 'ownership');
    const evaded = vague.length === 0 && evasion(passages);
    if (evaded)
      yield {
        span: evaded,
        message: 'This leaves the state without a single writer. Name the one party that writes it.',
      };
    const varies = variesByMode(passages);
    const namesModes = (text: string): boolean =>
      /\bmodes?\b.{0,3}[:|(]|\b(?:in|during|while|when) \S+ |:$|\b(?:below|table)\b/i.test(text);
    if (
      varies &&
      !writers.some(({ mode }) => mode) &&
      !passages.some(({ start, end, inline }) => start <= varies.start && varies.end <= end && namesModes(inline.text))
    ) {
      yield {
        span: varies,
        message: 'Ownership changes by mode, but the plan does not say how. Name the owner in each mode.',
      };
    }
  },
};
