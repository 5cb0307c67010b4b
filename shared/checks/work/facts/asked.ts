/** Whether a plan asks for something that would otherwise be an evasion. */

import { textAt } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import type { Passage } from '../../../document/model';
import { textRuns } from '../../../document/text-runs';
import { CONDEMNED, REJECTS } from '../../../language/occurrences';
import { splitStatements } from '../../../language/statements';
import { anyOf } from '../../../language/words';
import { filesOf } from '../../citations/facts/stages';
import { markersIn, type Marker, type Vocabulary } from './markers';

const DENIES = new RegExp(
  String.raw`(?:${REJECTS.source}|${anyOf('zero|0|grep|rg|fail(?:s|ed)? (?:the |a )?(?:step|block)|kein\\w*|nicht|ohne|sin|sans').source})(?!-)|不|禁止`,
  'i',
);
const REMOVES =
  /\b(?:remov|delet|drop|strip|eliminat|retir|replac|rewrit|consolidat|prun|obsolete|supersed|deprecat|migrat)\w*/i;

/** `lead` is the line that speaks for a list, such as "Forbidden:". */
const sentencesOf = perContext((context) =>
  filesOf(context).flatMap(({ plan }) => {
    let above = '';
    // Markdown takes the indented words of an element such as `<action>` for code.
    const indented = plan.code
      .flatMap(({ body, language }) => (language ? [] : textAt(plan, body).split(/\r\n?|\n/)))
      .flatMap((line) => (/^\s*(?:[-*]|\d+\.) .*`/.test(line) ? { text: line.replaceAll('`', ''), lead: '' } : []));
    const written = textRuns(plan).flatMap((run) => {
      const item = 'type' in run ? (run as Passage).item : undefined;
      const lead = item ? (item.parent?.lead?.inline.text ?? above) : '';
      const { text } = run.inline;
      if (!item) above = (run as Passage).type === 'heading' ? `${text}:` : (splitStatements(text).at(-1) ?? '');
      return splitStatements(text).map((each) => ({ text: each, lead: lead.endsWith(':') ? lead.slice(-200) : '' }));
    });
    return [...written, ...indented];
  }),
);

/** The plan's code, without the lines that a diff removes and without searches. */
const codeOf = perContext((context) =>
  filesOf(context)
    .flatMap(({ plan }) => plan.code.map(({ body }) => textAt(plan, body)))
    .join('\n')
    .split(/\r\n?|\n/)
    .filter((line) => !/^-[^- ]|^- {2}|\b(?:grep|rg) /.test(line))
    .map((line) => line.replace(/^\+/, ''))
    .join('\n'),
);

/** The sentences that hold a word and do not deny it. */
function affirming(context: PlanContext, word: string): string[] {
  return sentencesOf(context).flatMap(({ text, lead }) => {
    const at = text.indexOf(word);
    return at < 0 || DENIES.test(`${lead} ${text.slice(0, at)}`) || CONDEMNED.test(text) ? [] : text;
  });
}

/** The plan's code has the same mark, or its words bring one in. */
export function asksForMarker(context: PlanContext, vocabulary: Vocabulary): (marker: Marker) => boolean {
  const shown = new Set(markersIn('plan.test.rs', codeOf(context), vocabulary).map(({ written }) => written));
  const answers = new Map<string, boolean>();
  return ({ name, written }) => {
    const [word, subject = ''] = [name.replace(/^[@#!]+(?!\[)/, ''), written.slice(name.length + 1)];
    const isBroughtIn = (text: string): boolean => {
      const at = text.indexOf(word);
      const named = /^ ?[:=[(] ?([\w@/:-]+)/.exec(text.slice(at + word.length))?.[1];
      return !REMOVES.test(text.slice(0, at)) && (named === undefined || text.includes(subject));
    };
    const answer = answers.get(written) ?? (shown.has(written) || affirming(context, word).some(isBroughtIn));
    answers.set(written, answer);
    return answer;
  };
}

/** The plan's words name the setting, or its code holds the very line. */
export function asksForSetting(context: PlanContext, name: string, line: string): boolean {
  const bare = (text: string): string => text.replace(/[\s"',]/g, '');
  const isChanged = (text: string): boolean => !/\b(?:keep|stay|remain|must pass|passes)\w*/i.test(text);
  const isNamed = (text: string): boolean =>
    /\W|[a-z][A-Z]|_|\d/.test(name) || /\b(?:false|off|disabl|relax|loosen|lower|remov|ignor)/i.test(text);
  return (
    bare(codeOf(context)).includes(bare(line)) ||
    affirming(context, name).some((text) => isChanged(text) && isNamed(text))
  );
}

/** The sentences in which the plan takes something away. */
export const removalsOf: (context: PlanContext) => readonly string[] = perContext((context) =>
  sentencesOf(context).flatMap(({ text, lead }) => {
    const whole = `${lead} ${text}`;
    const at = whole.search(REMOVES);
    return at < 0 || DENIES.test(whole.slice(Math.max(0, at - 30), at)) ? [] : whole;
  }),
);

/** Whether the plan counts on Rust tests that run only on request. */
export const expectsIgnoredTests = (context: PlanContext): boolean =>
  codeOf(context).includes('--ignored') ||
  affirming(context, 'ignored').some((text) => /--ignored|\btests? (?:are )?ignored|\bignored tests?\b/.test(text));

/** Whether the plan tells someone to skip a test, in words. */
export function asksToSkip(context: PlanContext, fileName: string): boolean {
  return affirming(context, fileName).some((text) =>
    /^\W*(?:skip|disable|quarantine)\b|\bmark\b.*\b(?:skip|ignored|xfail)/i.test(text),
  );
}
