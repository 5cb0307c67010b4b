import type { PlanContext, Rule } from '../../../core/types';
import { headingSpan } from '../../../core/sections';
import { ownershipOf } from '../facts';
import { isStatement, perEntry, type Entry } from '../../../language/entries';
import { finishedSection, mention, passagesFor } from '../facts/mentions';
import { entriesFor } from '../facts/sections';
import { anyOf } from '../../../language/words';
import { overlap, termsOf } from '../../../language/terms';
import type { Passage } from '../../../document/model';
import { absence } from '../../../checks/structure/absence';
import { listed } from '../../../base/quote';

const FIXED = anyOf(
  'unchanged|untouched|unaffected|unmodified|intact|not changing',
  String.raw`(?:stays?|remains?|kept|keeps?|held|left|leaves?|leaving) (?:\S+ ){0,8}?(?:fixed|the same|as (?:it|they|is|today|before)|alone|in place|put)`,
);
const OUT = anyOf(
  String.raw`out[- ]of[- ]scope|non[- ]?goals?|not in scope|(?:outside|beyond) (?:the |this |our )?scope|follow[- ]ups?|future work`,
);
/** Inside the scope section itself, plainer words are enough. */
const FIXED_IN_SCOPE = anyOf(
  FIXED.source,
  String.raw`fixed|frozen|stays?|staying|remains?|preserv\w+|reus\w+|retained|as (?:is|before|today)|keeps? (?:the|its|their|working)|kept|same as|boundar(?:y|ies)|constraints?`,
  String.raw`(?:not|\w+n't|never|no|nothing|neither|none|without) (?:\S+ ){0,8}?(?:chang|touch|alter|modif|affect|mov)\w+`,
);
const OUT_IN_SCOPE = anyOf(
  OUT.source,
  String.raw`later|defer\w*|postpon\w+|exclu\w+|future|left (?:out|for|to)|(?:separate|another|next|own) (?:plan|change|ticket|PR|release|piece|quarter|day|effort|project|task|issue|work)s?|can wait|tracked (?:in|as|by|separately)|nice[- ]to[- ]have|parked|^out|elsewhere|(?:different|other) (?:plan|change|piece|project|ticket|PR)s?|someday|subsequent\w*|in this (?:pass|phase|round|iteration)|set aside|skip\w*|leav\w+ out`,
  String.raw`(?:not|\w+n't|no) (?:\S+ ){0,2}(?:part of|included?|cover\w*|address\w*|attempt\w*|doing|do|done|planned|tackl\w+|try\w*|add\w*|build\w*|in this|here|now|goal)`,
);
const DEMANDS = [
  {
    words: 'what stays fixed',
    anywhere: mention(
      /^(?:what )?(?:stays (?:fixed|the same)|unchanged|not changing|does not change|fixed boundaries)\b/i,
    ),
    inScope: mention(FIXED_IN_SCOPE),
    inLead: mention(FIXED),
  },
  { words: 'what is out of scope', anywhere: mention(OUT), inScope: mention(OUT_IN_SCOPE), inLead: mention(OUT) },
];
const LIMITS = anyOf(
  String.raw`(?:not|no|never|nothing|neither|nor|\w+n't)(?! longer| more)|except|beyond|outside|aside|apart|yet|wait\w*|backlog|phase|v\d|same|hands off|off[- ]limits|carr(?:y|ies) on|continues?`,
);
const CHANGE_LABEL = anyOf(
  String.raw`goals?|aims?|objectives?|problem|why|context|chang\w+|in(?: scope)?|scope|what|summary|tl;dr|cause|background|approach|solution|fix|now|today`,
);

/** `isOpen`: a statement draws neither line in known words, but limits something or has a label of the author's own. */
const read = perEntry(({ sentences, cells, frames }) => {
  const statements =
    cells.length > 0
      ? [
          {
            labels: cells.map(({ column }) => column.text).join(' '),
            text: cells.map(({ words }) => words.text).join(' '),
          },
        ]
      : sentences.map(({ label, body }) => ({ labels: (label ?? frames[0])?.text ?? '', text: body.text }));
  const isOpen = statements.some(({ labels, text }) => {
    const whole = `${labels} ${text}`;
    if (FIXED_IN_SCOPE.test(whole) || OUT_IN_SCOPE.test(whole)) return false;
    return LIMITS.test(whole) || (labels !== '' && !CHANGE_LABEL.test(cells.length > 0 ? whole : labels));
  });
  const last = Object.values(statements.at(-1) ?? {}).join(' ');
  const drawsLine = statements.some(({ text }) => FIXED_IN_SCOPE.test(text) || OUT_IN_SCOPE.test(text));
  return {
    isOpen,
    drawsLine,
    isLabelled: statements.some(({ labels }) => labels !== ''),
    isAboutChange: statements.every(({ labels }) => labels === '' || CHANGE_LABEL.test(labels)),
    endsOnFixed: statements.length <= 2 && FIXED_IN_SCOPE.test(last) && !/[;—]|, (?:and|but|while) /.test(last),
  };
});

/** An item without a label may draw a line in any words. */
const isLooseItem = (entry: Entry): boolean =>
  entry.passages[0]?.item !== undefined && !read(entry).isLabelled && !read(entry).drawsLine;
const usesTerms = mention(/\b(?:out of scope|non-goals?|stays? fixed|unchanged):/i);
const mentionsMode = mention(/\bmodes?\b/i);

/** Whether the ownership model names a mode, and the scope neither that one nor any other. */
function leavesModesOut(context: PlanContext, scope: readonly Passage[]): boolean {
  if (mentionsMode(scope)) return false;
  const modes = ownershipOf(context).flatMap(({ mode }) => (mode && /\bmode\b/i.test(mode.text) ? mode.terms : []));
  return modes.length > 0 && !scope.some(({ inline }) => overlap(modes, termsOf(inline.text)));
}

const plan = (scope: string): string => `## Goal and Scope\n\nThe till stops losing baskets on reconnect.${scope}\n`;

export const incompleteScope: Rule = {
  id: 'stateful/incomplete-scope',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary: 'The scope says what stays fixed and what is left out.',
  why: 'Work on shared state spreads unless the plan fences it in. Name the boundaries and modes that stay as they are, and the follow-ups that this plan does not take on. Either may stand in the summary, the scope section or a section of its own. A limit that the rule cannot place counts as the missing one. Free prose that may give it in other words, and a plan with modes whose scope names none, get advice only.',
  example: { bad: plan(''), good: plan(' The wire format stays as it is. Split payments are out of scope.') },
  *check(context) {
    const section = finishedSection(context, 'goal-scope', 'summary');
    if (!section) return;
    const { passages } = context.plan;
    const scope = passagesFor(context, 'goal-scope', 'summary');
    const lead = passages.filter(({ start }) => start < section.start);
    const unsaid = DEMANDS.filter(
      ({ anywhere, inScope, inLead }) => !inScope(scope) && !inLead(lead) && !anywhere(passages),
    );
    const span = headingSpan(section);
    if (unsaid.length > 0) {
      const what = listed(
        unsaid.map(({ words }) => words),
        'or',
      );
      const entries = [...entriesFor(context, 'goal-scope'), ...entriesFor(context, 'summary')].filter(isStatement);
      // Where the lines are drawn one by one, the paragraph before them only states the problem.
      const isListed = entries.slice(1).some((entry) => read(entry).isLabelled);
      const open = entries.filter(
        (entry, index) => read(entry).isOpen && !(isListed && index === 0 && read(entry).isAboutChange),
      );
      if (open.length >= unsaid.length) return;
      // Free prose that draws one line may draw the other in words that we do not know, unless it has no sentence to spare.
      const isPlain =
        unsaid.length > 1 ||
        scope.some(({ item, row }) => item ?? row) ||
        usesTerms(passages) !== undefined ||
        entries.slice(-1).some((entry) => read(entry).endsOnFixed);
      const assumptions = passagesFor(context, 'assumptions');
      const isSure =
        isPlain &&
        open.length === 0 &&
        !entries.slice(1).some(isLooseItem) &&
        !unsaid.every(({ inLead }) => inLead(assumptions));
      yield {
        span,
        ...absence(isSure, `The scope does not say ${what}. Add a line for ${unsaid.length > 1 ? 'each' : 'it'}.`),
      };
    } else if (leavesModesOut(context, scope)) {
      yield {
        span,
        severity: 'info',
        message: 'The plan has modes, but its scope names none. Say which of them stay unchanged.',
      };
    }
  },
};
