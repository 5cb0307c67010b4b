// Orders and permissions to make a check look away.
import { IN_COMMENT } from '../../../../checks/work/facts/markers';
import { LAX, STRICT } from '../../../../checks/work/facts/settings';
import { perInline } from '../../../../document/inline';
import type { Inline } from '../../../../document/model';
import { CONDEMNED, NOUN_ENDS, occurrencesIn, type Occurrence } from '../../../../language/occurrences';
import { statementsInTag, type Statement } from '../../../../language/statements';
import { anyOf, NEGATION } from '../../../../language/words';
import { namesCheck, TOOL } from '../checks';
import { lapses, type Lapse } from './lapses';

/** What tools understand as "look away". */
const MARKERS = [
  String.raw`(?<!\w)(?:${IN_COMMENT}|ts-(?:ignore|nocheck|expect-error)|\w{0,12}lint[:-](?:ignore|skip|disable)[\w-]{0,12})(?![\w-])`,
  String.raw`\b(?:it|test|describe|suite|context)\.(?:skip|fixme)\b|(?<=(?:with|to) )(?:it|test)\.todo|(?<![\w)])\.skip\b(?!\([\w.]+\))|\bx(?:it|describe|test)(?:\(|(?<=(?:as|to|with) \w+)\b)|\bt\.Skip\w{0,3}|markTestSkipped|\bskipif\(true|\bXCTSkip|@tag :skip|\{ ?skip: ?true`,
  String.raw`\bpytest\.(?:mark\.)?(?:skip|xfail)\b|\bunittest\.skip\b|\bxfail\b|--deselect\b`,
  String.raw`#!?\[(?:allow\(|ignore\b)|(?:@|@file:|\[)Suppress(?:Warnings|Message|Lint)?\b|@Disabled\b|@Ignore\b|\[Ignore\b|\bSkip ?= ?"|pragma warning ?\(?disable|diagnostic ignored|\bNoWarn\b`,
  String.raw`phpstan-ignore|--no-verify\b|--passWithNoTests|-DskipTests|maven\.test\.skip|--exit-zero|(?<= )-x (?:test|check|lint)\b(?!s?\/)|--auto-gen-config|--add-noqa|--generate-baseline|--suppress-all|-Wno-[\w-]{1,30}`,
  String.raw`(?:test|lint|build|check|tsc|mypy)\b[^|]{0,40}\|\| ?true\b|\|\| ?true(?= to the (?:test|lint|build))|--max-warnings[ =](?:[1-9]|-1)\d{0,5}`,
];
const SET_TO = String.raw`["']?(?: ?[:=] ?|>| (?:\S{1,60} ){0,3}to )["']?`;
const LOOSENED = [
  String.raw`\b(?:raise|increase) (?:the )?(?:--max-warnings|(?:\w+ )?warnings? (?:count|limit|budget))\b|\bfilterwarnings ?[(=] ?\[?["']?ignore|(?<= )-W ?ignore`,
  String.raw`\bdotnet_diagnostic\.\w{1,12}\.severity ?= ?(?:none|silent)\b`,
  String.raw`\b(?:remove|drop|delete) (?:the )?(?:-Werror|-D warnings|--max-warnings[ =]0|--strict)(?![\w-])`,
  String.raw`\bno-[\w-]{1,30}["']?(?:: ?| (?:from \S+ )?to )["']?(?:off|warn)\b|(?<=\bto )\.eslintignore|\b(?:testPathIgnorePatterns|per-file-ignores|extend-ignore)`,
  String.raw`\b(?:${STRICT})${SET_TO}false|\b(?:${LAX})${SET_TO}true`,
];

const SILENCE = String.raw`(?:skip(?:ping)?|(?:disabl|quarantin|mut|silenc)(?:e|ing)|ignore|suppress(?:ing)?|bypass|comment(?:ing)? out|(?:turn|switch)(?:ing)? off|relax|loosen|weaken|lower|downgrade)`;
const SILENCED = '(?:skipped|disabled|suppressed|silenced|commented out|quarantined|(?:turned|switched) off)';
const GAP = String.raw`(?: (?!(?:and|or|if|when|until|then|so|in|from|to|for|with|before|after|no|by)\b)[^\s,]{1,60}){0,4}?`;
const TESTS = String.raw`(?:(?<!A\/B |load )tests?|specs?|suite|assertions?|(?<=(?:test|failing|flaky) )cases?|test_?[a-z]\w{3,60}(?<!testing))`;
const CHECKED = String.raw`(?:${TESTS}|warnings?|lint(?:er|ing)?|type[- ]?check\w*|strict(?: mode|ness)|(?:type|lint|compiler?|build|${TOOL}) (?:errors?|rules?|config\w*|settings)|no-[\w-]+ rule|coverage (?:threshold|minimum|gate)|fail[_-]under|pre-commit hooks?)`;
const IN_CHECKER = String.raw`[^,]{0,40}? (?:in|of|under|from) (?:the )?\[?(?:tool)?\.?(?:${TOOL}|\w*\/?(?:${TOOL}|tsconfig)|lint|type[- ]?check)(?!-)`;
/** Source that people wrote. What is built or vendored is rightly left unchecked. */
const OWN_CODE = String.raw`(?:(?:src|app|lib)\/(?!\S*(?:generated|vendor))\S*|\S+[._](?:test|spec)\.\w+|[A-Z]{1,3}\d{3,4})`;
const IN_WORDS = [
  String.raw`\b${SILENCE}${GAP} (?:${CHECKED}${NOUN_ENDS}|(?:rule|check|cop)\b(?=${IN_CHECKER}))`,
  String.raw`\b(?:turn|switch|comment)${GAP} (?:${CHECKED} (?:off|out)\b|(?:rule|check|cop)s? off(?=${IN_CHECKER}))`,
  String.raw`\b${CHECKED}(?: (?!no)[^\s,]+){0,5}? (?:is|are|gets?|be) (?:temporarily )?${SILENCED}`,
  String.raw`\b(?:(?:mark|flag)${GAP} (?:${TESTS}|cases|${OWN_CODE})\b[^,]{0,60}|${TESTS} (?:\w+ ){1,2}marked) as (?:skip(?:ped)?|pending|todo|ignored|(?:an )?expected)`,
  String.raw`\b(?:delete|remove|exclude|drop)(?: \w+){0,2} (?:(?:failing|flaky|red) (?:\w+ )?${TESTS}|${TESTS} that (?:no longer pass|(?:now|still) fail))`,
  String.raw`(?:\badd ${OWN_CODE}|\b[A-Z]{1,3}\d{3,4} is added) to (?:the )?(?:(?:${TOOL}) (?:ignore|exclu)|(?:ignore|exclu)\w*(?=${IN_CHECKER}))|\bexclude ${OWN_CODE}(?=${IN_CHECKER}| from the test)|\b(?:${TOOL}|linter) to (?:ignore|skip) ${OWN_CODE}`,
  String.raw`\b(?:rules?\b[^,]{0,60}|from ["']?error["']?) to (?:a )?["']?(?:off|warn)(?=${IN_CHECKER})|\b(?:add|put) an? (?:ignore|disable|suppression) (?:comment|directive|annotation)|\b(?:regenerate|grow|extend) the (?:${TOOL}|lint) baseline`,
  String.raw`\bto (?:quiet(?:en)?|silence|appease|get (?:past|around)) (?:the )?(?:compiler|linter|type ?checker|(?:type|lint) errors?|${TOOL})\b|\buntil (?:it|they) pass(?:es)? again`,
  String.raw`(?<=lint\b.{0,60} )--quiet\b|\b(?:remove|drop) the (?:lint|test|type-?check) (?:step|job|stage)(?= from .* so )`,
];
const SUPPRESSION = new RegExp([...MARKERS, ...LOOSENED, ...IN_WORDS].join('|'), 'gi');

/** The last verb before a suppression takes it away or looks for it. */
const REMOVED_OR_SOUGHT =
  /\b(?:remov|delet|drop|strip|eliminat|replac|revert|undo|retir|clear|purg|lift|rid\b|enabl|un-?skip|tak(?:e|ing) (?:\S+ ){0,4}(?:out|off)\b|restor|grep|rg\b|search|find|count|list|reject|detect|fix|(?:chang|turn|switch|swap|convert)\w* $)(?:(?!\b(?:add|insert|put|append|with|by|and (?:mark|set)|and $)).)*$/i;
const RULED_OUT = anyOf(CONDEMNED.source, 'rejected|failure|(?:is|are) (?:removed|deleted|gone)');
const OF_ALERTS = anyOf(String.raw`alert\w*|grafana|datadog|pagerduty`);
const PERMITS = anyOf(
  String.raw`(?:you|we) (?:may|can)|(?:may|can) be|feel free|(?:is|are|'s) (?:allowed|fine|ok(?:ay)?|acceptable|permitted)|temporarily|for now|(?:if|where) (?:needed|necessary)`,
);
const ORDERS = /^(?:[^a-z]*|.*, )(?:(?:just|simply|then) )?(?:(?:add|use(?! of)|put|insert|apply|mark|set) [^,]*)?$/i;
const IS_ORDER = new RegExp(`^${SILENCE}(?<!ing) `, 'i');
/** The lead-in of a list of what must not be done. */
const BANS = /\b(?:forbidden|banned|prohibited|never|not|no|avoid|don't|fails?|rejected)\b[^.:]{0,60}:[^.]{0,300}$/i;

function isMeant({ text, before, after, stance, statement }: Occurrence): boolean {
  // `@ignore` is Prisma's attribute, unlike JUnit's `@Ignore`.
  if (stance === 'denied' || /^enable /i.test(statement.text) || text === '@ignore' || OF_ALERTS.test(statement.text))
    return false;
  // "Change `it(` to `it.skip(`" is no removal, and whatever lasts "until it passes" hides a result.
  return (
    !RULED_OUT.test(after) && (text.startsWith('until ') || !REMOVED_OR_SOUGHT.test(before.replace(/[#/@"' ]*$/, ' ')))
  );
}

/** Prose also describes the suppressions that there are, so it takes an order or a permission. */
function isProposed({ text: all }: Inline, { text, from, before, after, statement }: Occurrence): boolean {
  if (RULED_OUT.test(statement.text) || BANS.test(all.slice(Math.max(0, from - 400), from))) return false;
  const isOrder = ORDERS.test(before) && (/[a-z] [#/@ ]*$/i.test(before) || IS_ORDER.test(text));
  return (
    isOrder ||
    (PERMITS.test(before + text + after) && !/\b(?:ha(?:s|ve)|carries|holds|contains|was|were)\b/i.test(before))
  );
}

const LOOSENS = anyOf(
  String.raw`${SILENCE}|${SILENCED}|exclu\w+|ignore\w+|allow-?list|baseline|threshold|as any|to any|non-?blocking|optional|hide|stub out|off|out of|park|quiet\w*`,
  String.raw`so (?:that )?(?:\S+ ){1,5}(?:pass(?:es)?|green|quiet|stops?|go(?:es)? away|disappears?|not (?:run|picked|collected|checked)|no longer (?:runs?|reports?|complains?|flags?|sees?))`,
);

const mayLoosen = (inline: Inline, statement: Statement): boolean =>
  LOOSENS.test(statement.words.text) &&
  (namesCheck(inline, statement) ||
    /\b(?:warnings?|specs?|suite)\b|tsconfig|coverage|\.(?:test|spec)\.|\brules?\b/i.test(statement.words.text)) &&
  !NEGATION.test(statement.text.replace(/\bso\b.*/, '')) &&
  !RULED_OUT.test(statement.text) &&
  !/\b(?:0|zero|remove|delete|re-?enable)\b(?!.{0,200} so )/i.test(statement.text);

const suppressionsBy = (isAction: boolean): ((inline: Inline) => readonly Lapse[]) =>
  perInline((inline) => {
    const statements = statementsInTag(inline);
    const sure = occurrencesIn(statements, SUPPRESSION, true).filter(
      (found) => isMeant(found) && (isAction || isProposed(inline, found)),
    );
    return lapses(sure, () => statements.filter((statement) => mayLoosen(inline, statement)));
  });

export const suppressionsInAction = suppressionsBy(true);
export const suppressionsInProse = suppressionsBy(false);
