// Whether a mission or an intro names anything of its own plan.
import { perContext } from '../../../core/per-context';
import type { PlanStep } from '../../../core/steps';
import type { PlanContext } from '../../../core/types';
import { wholePlan } from '../../../core/whole-plan';
import { perInline } from '../../../document/inline';
import type { Inline, Piece } from '../../../document/model';
import { FEWEST_TERMS, isLiteral } from '../../../language/own-names';
import { statementsInTag, uncommonTerms, type Statement } from '../../../language/statements';
import { isSubset, tally, termSet } from '../../../language/terms';
import { anyOf } from '../../../language/words';
import { commandsIn } from './checks';
import { mentionsIn } from './references';
import { criteriaOf, introOf, workOf } from './texts';

/** The method's own terms, which every plan in it uses. */
const JARGON =
  termSet(`mission block intro action precondition prerequisite dependency independent migration migrate cleanup
  removal refactor legacy file folder repo repository build lint linter typecheck warning zero policy commit earlier prior
  delete verification green command run root exemption suppression workaround pre skip`);
const POLICY = anyOf(
  String.raw`clean policy|warnings?|0 ?/ ?0|pre-?existing|suppress\w*|root cause|no (?:linter|type ?checker|build)|(?:checks?|gates?)(?=:| are| is)|skipp?\w*|\w+-(?:disable|ignore)`,
);

/** What a text says once its steps' names and its commands are taken out. */
export interface Substance {
  readonly words: number;
  /** It holds a path, an identifier or a figure. */
  readonly isLiteral: boolean;
  readonly terms: readonly string[];
}

function substanceOf(
  inline: Inline,
  statements: readonly Statement[],
  without: readonly Pick<Piece, 'text'>[],
): Substance {
  const all = statements.reduce((said, { words }) => `${said} ${words.text}`.slice(0, 4000), '');
  const text = without.reduce((rest, piece) => rest.replace(piece.text, ''), all);
  const hasCode = inline.code.some((code) => text.includes(code.text));
  const terms = uncommonTerms(text).filter((term) => !JARGON.has(term));
  return { words: text.match(/\S{2,}/g)?.length ?? 0, isLiteral: hasCode || isLiteral(text), terms };
}

const LASTS = anyOf(
  String.raw`(?:keeps?|stays?|remains?|continues?)|un(?:changed|affected|touched)|must (?:still|not (?:change|break))|the same|preserved?`,
);

/** The sentences in which a mission says what has to go on working. */
export const keptIn = (mission: Inline): string[] =>
  statementsInTag(mission)
    .filter(({ text }) => LASTS.test(text) && !POLICY.test(text) && !/\bgreen\b/.test(text))
    .map(({ words }) => words.text);

const TAKEN_AWAY =
  /\b(?:remove|delete|drop|disable|strip|uninstall|retire|rm|turn off) (.+?)(?= (?:from|in|so|but|with|keeping|leaving) |[,;(]|$)/gi;

/** To remove the old admin leaves the new admin alone. */
const nameOf = (text: string): string[] => [...uncommonTerms(text), ...(text.toLowerCase().match(/\bnew\b/) ?? [])];

/** Whether a line of work takes away something that bears a name which such a sentence keeps. */
export function takesAway({ text }: Inline, kept: string): boolean {
  const [before = '', after = ''] = kept.split(LASTS, 2);
  const names = (
    before
      .split(/, (?:but|while|so) /)
      .at(-1)
      ?.trim() || after
  )
    .split(/,| and /)
    .map(nameOf);
  return [...text.slice(0, 600).matchAll(TAKEN_AWAY)].some(({ 1: object = '' }) =>
    names.some((name) => name.length > 0 && isSubset(name, nameOf(object))),
  );
}

/** What a mission says beside its clean policy. */
export const contextIn: (mission: Inline) => Substance = perInline((inline) => {
  const statements = statementsInTag(inline);
  // A sentence may give the context and the policy at once.
  const rest = statements.filter(({ words: { text } }) => !POLICY.test(text) || text.search(POLICY) > 120);
  return substanceOf(inline, rest, commandsIn(inline));
});

export const purposeIn: (intro: Inline) => Substance = perInline((inline) =>
  substanceOf(inline, statementsInTag(inline), mentionsIn(inline).slice(0, 20)),
);

export const termsIn: (inline: Inline) => readonly string[] = perInline(({ text }) =>
  uncommonTerms(text.slice(0, 2000)).filter((term) => !JARGON.has(term) && term.length > 2 && term !== 'src'),
);

/** In how many lines of the mission and of some steps each term stands. */
function usesIn(context: PlanContext, steps: readonly PlanStep[]): ReadonlyMap<string, number> {
  const lines = steps.flatMap((step) => [
    step.block.heading?.inline,
    ...introOf(step),
    ...workOf(step),
    ...criteriaOf(step),
  ]);
  return tally([wholePlan(context).mission?.content.inline, ...lines].flatMap((line) => (line ? termsIn(line) : [])));
}

const usesOf = perContext((context) => usesIn(context, wholePlan(context).steps));

/** The lines of work whose subject neither the mission nor the rest of its step names. */
export function straysIn(context: PlanContext, step: PlanStep): Inline[] {
  const [lines, uses] = [workOf(step), usesIn(context, [step])];
  const isChore = (line: Inline): boolean =>
    commandsIn(line).length > 0 || /^run /i.test(line.text) || termsIn(line).length === 0;
  return lines.filter(
    (line) => lines.length > 1 && !isChore(line) && termsIn(line).every((term) => uses.get(term) === 1),
  );
}

/** Whether a line shares no term with the rest of its plan. */
export function isStranger(context: PlanContext, line: Inline): boolean {
  const uses = usesOf(context);
  return uses.size >= FEWEST_TERMS && termsIn(line).every((term) => uses.get(term) === 1);
}

/** The terms of a mission or intro that the plan uses in another passage too. */
export const sharedTerms = (context: PlanContext, { terms }: Substance): string[] =>
  terms.filter((term) => (usesOf(context).get(term) ?? 0) > 1);

export const namesOwn = (context: PlanContext, said: Substance): boolean =>
  said.isLiteral || sharedTerms(context, said).length > 0;
