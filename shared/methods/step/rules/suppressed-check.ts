import type { Rule } from '../../../core/types';
import { type Phrase, phrasesIn } from '../facts/wording/phrases';
import { SUPPRESSION } from '../facts/wording/suppressions';
import { perInline } from '../../../document/inline';
import { spanIn } from '../../../base/spans';
import { quote } from '../../../base/quote';
import { samplePlan } from './support/samples';
import { promptTexts } from './support/texts';

const NEGATED =
  /\b(?:no|not|never|without|nor|none|neither|avoid\w*|ban\w*|forbid\w*|prohibit\w*|disallow\w*|instead of|rather than|free of|zero|0)\b(?!-)|n't\b/i;
const REMOVED_OR_SOUGHT =
  /\b(?:remov|delet|drop|strip|eliminat|replac|revert|undo|retir|clear|purg|get(?:ting)? rid|re-?enabl|un-?skip|tak(?:e|ing) (?:\S+ ){0,4}(?:out|off)\b|restor|grep|rg\b|search|find|count|list|reject|detect|flags?\b|fix)(?:(?!\b(?:add|insert|put|append|with|by|and (?:mark|set|skip|disable))\b).)*$/i;
const CONDEMNED =
  /\b(?:forbidden|banned|prohibited|(?:not|never) (?:be )?(?:allowed|permitted|acceptable|accepted|tolerated|used|added|an option|a fix|ok)|off[- ]limits|ruled out|unacceptable|fails? (?:the|a|that|this) (?:step|block|lint|build)|(?:step|block|review) (?:has |is |will (?:be )?|gets )?(?:fail|reject)\w*|(?:is|becomes) an error|(?:a )?failed (?:step|block)|counts? as (?:a )?fail\w*|a failure|(?:is|are) (?:removed|deleted|gone|dropped|out)|no longer(?! fails| runs| complains)|0 (?:matches|hits))\b/i;
/** "Change `it.skip(` to `it(`" undoes one. */
const CHANGED_AWAY = /^\S{0,40} (?:back )?(?:to|into|with|for|→|->) /;
/** "The `# noqa`" is one that is there already, unless the line puts it somewhere. */
const EXISTING =
  /\b(?:the|its|their|these|those|both|existing)(?: (?:existing|old|stale|two|three|\d+))? [#/@ ]{0,4}$/i;
const INTRODUCES =
  /\b(?:add|put|giv|insert|append|prepend|place|mark|annotate|decorate|tag|wrap|set|use|using|pass|apply|extend|copy|keep|leave|with|to)\w{0,3}\b/i;
const OF_ALERTS = /\b(?:alert\w*|grafana|datadog|pagerduty)\b/i;
/** What no one writes by hand is rightly left unchecked. */
const GENERATED =
  /\b(?:generated|vendored|node_modules|tsconfig\.build)\b|(?<![\w/])(?:dist|build|coverage|out|vendor)\/(?!\w)/i;
const PERMITTED =
  /\b(?:(?:you|we) (?:may|can)|(?:may|can) be (?:used|added|skipped|disabled|suppressed|silenced)|feel free|(?:is|are|'s) (?:allowed|fine|ok(?:ay)?|acceptable|permitted)|temporarily|for now|if (?:needed|necessary))\b/i;
const ORDERED = /^(?:[^a-z]*|.*[,:] )(?:(?:just|simply|then) )?(?:add|use(?! of)|put|insert|apply|mark|set) [^,]*$/i;
/** The lead-in of a list of what must not be done. */
const BANNING =
  /\b(?:forbidden|banned|prohibited|never|not|no|avoid|don't|fails?|rejected|out of bounds|off[- ]limits)\b[^.:]{0,60}:[^.]{0,300}$/i;

/** "The tests end with none skipped" holds its denial inside the match. */
const DENIED_WITHIN = /\b(?:no|not|none|never|nothing|0|zero)\b(?!-)/i;

/** Looks like a suppression, but hides no fault of the code. */
function isHarmless({ text, before, after }: Phrase): boolean {
  // Prisma's attribute, unlike JUnit's `@Ignore`.
  if (text === '@ignore') return true;
  if (/warning/i.test(text) && OF_ALERTS.test(before + after)) return true;
  if (/(?:ed|out|off)$/.test(text)) return DENIED_WITHIN.test(text) || /^enable /i.test(before);
  const isList = /^[\w./* -]+$/.test(text) && /ignore|exclu/i.test(text);
  return isList && (GENERATED.test(before + text + after) || /^(?:move|port|carry) /i.test(before));
}

function isDemanded(phrase: Phrase): boolean {
  const { text, before, after } = phrase;
  if (isHarmless(phrase)) return false;
  // Whatever is done to a test for so long hides its result.
  if (text.startsWith('until ')) return !NEGATED.test(before);
  const own = before.split(/\b(?:but|then|so)\b|^(?:if|when|since|because)\b[^,]*,/i).at(-1) ?? '';
  if (NEGATED.test(own) || CONDEMNED.test(after)) return false;
  // "Remove the import and silence the warning" gives two orders.
  if (own.endsWith(' and ') && /^(?:silence|suppress) /.test(text)) return true;
  const isUndone =
    /\b(?:change|turn|switch|swap|rename|convert)\b(?!.* (?:to|into|for) )/i.test(own) && CHANGED_AWAY.test(after);
  const isExisting = /^[^a-z]|^\S+$/i.test(text) && EXISTING.test(own) && !INTRODUCES.test(own);
  return !REMOVED_OR_SOUGHT.test(own) && !isUndone && !isExisting;
}

const inAction = perInline((inline) => phrasesIn(inline, inline.text, SUPPRESSION, isDemanded));

/** Prose also describes the suppressions that there are, so it takes a proposal. */
const inProse = perInline((inline) =>
  phrasesIn(inline, inline.text, SUPPRESSION, (phrase) => {
    const { text, from, before, after } = phrase;
    if (!isDemanded(phrase) || BANNING.test(inline.text.slice(Math.max(0, from - 400), from))) return false;
    const isOwnOrder =
      /^(?:\W*|(?:if|when|where)\b.*, )(?:just )?$/i.test(before) &&
      /^(?!\w+ing |tests? |warnings? )[a-z]+ /i.test(text);
    const describes =
      /\b(?:ha(?:s|ve)(?! to)|carr(?:y|ies)|holds?|contains?|currently|today|was|were|find|see)\b/i.test(before);
    return isOwnOrder || ORDERED.test(before) || (!describes && PERMITTED.test(before + text + after));
  }),
);

export const suppressedCheck: Rule = {
  id: 'step/suppressed-check',
  severity: 'warning',
  kinds: ['step'],
  wording: true,
  summary: 'No step silences a warning, skips a test or loosens a check.',
  why: 'A check that was made to look away proves nothing, and the method counts such a step as failed. Naming a suppression in order to ban it, search for it or remove it is fine.',
  example: {
    bad: samplePlan({ actions: '- action: Add `// eslint-disable-next-line` above the import in src/index.js' }),
    good: samplePlan({ actions: '- action: Remove the `eslint-disable` comment from src/index.js' }),
  },
  *check({ plan }) {
    for (const { role, located } of promptTexts(plan)) {
      if (role === 'test') continue;
      const [phrase] = (role === 'action' ? inAction : inProse)(located.inline);
      if (!phrase) continue;
      yield {
        span: spanIn(located, phrase),
        message: `${quote(phrase.text)} hides what a check reports. Fix the cause instead.`,
      };
    }
  },
};
