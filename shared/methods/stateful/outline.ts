import { perInline } from '../../document/inline';
import type { Inline, Plan } from '../../document/model';
import { placeholder as todo } from '../../document/placeholders';
import type { Field, Outline } from '../../core/outline';
import { noted } from '../../core/outline-template';

const OWNERSHIP: readonly Field[] = [
  {
    id: 'state',
    title: 'State',
    synonyms: /^(?:state domain|domain|field|variable|resource|value)s?$/,
    hint: 'a piece of state',
  },
  { id: 'startup', title: 'Startup owner', hint: 'who creates or resets it' },
  {
    id: 'owner',
    title: 'Owner',
    synonyms: /^(?:steady state owner|(?:single )?writer|written by)$/,
    hint: 'its single writer',
  },
  { id: 'mirrors', title: 'Mirrors', synonyms: /^mirror(?: only|ed by)?$/, hint: 'who only reads a copy' },
  { id: 'commands', title: 'Commands', synonyms: /^command(?: only|ed by)?$/, hint: 'who only asks for changes' },
  { id: 'cache', title: 'Cache', synonyms: /^cache(?:s| only|d by)$/, hint: 'who keeps it for later' },
  { id: 'mode', title: 'Mode', synonyms: /^(?:(?:runtime |in )?modes?|when|phase|applies(?: \w+)?|condition)$/ },
  { id: 'role', title: 'Role' },
];
const SOURCE: Field = {
  id: 'source',
  title: 'Source',
  synonyms:
    /^(?:(?:trigger |signal )?(?:source|origin)|(?:comes )?from|(?:raised|emitted|sent|produced|reported) by|sender|who)\b/,
};
const ALLOWED: readonly Field[] = [
  { id: 'signal', title: 'Signal', hint: 'an event' },
  { ...SOURCE, hint: 'who raises it' },
  {
    id: 'action',
    title: 'Action',
    synonyms: /^(?:actions|purpose|operation)$/,
    hint: 'bootstrap, command, cache refresh, replay or recovery',
  },
];
const FORBIDDEN: readonly Field[] = [
  { id: 'signal', title: 'Signal', hint: 'a report from the owner, or another event' },
  SOURCE,
  { id: 'action', title: 'Must not cause', synonyms: /^(?:actions?|operation)$/, hint: 'a start-up or a reset' },
];
const CACHE: readonly Field[] = [
  { id: 'update', title: 'Cache update', hint: 'what changes the cached payload', isLabel: true },
  { id: 'send', title: 'Active send', hint: 'what is sent at once' },
  { id: 'replay', title: 'Replay on reconnect', hint: 'what is sent again, and only after a reconnect' },
];
const EFFECTS: readonly Field[] = [
  { id: 'mode-entry', title: 'Mode-entry only', hint: 'effects that run once, on entering a mode', isLabel: true },
  { id: 'may-mirror', title: 'May depend on mirrored state', hint: 'effects that only display or cache it' },
  { id: 'must-not-mirror', title: 'Must not depend on mirrored state', hint: 'effects that start or reset something' },
];
const TESTS: readonly Field[] = [
  { id: 'positive', title: 'Positive', hint: 'a test of the intended behaviour', isLabel: true },
  { id: 'no-loop', title: 'Must not loop', hint: 'a test that fails if a loop, echo or second start-up happens' },
  { id: 'reconnect', title: 'Reconnect' },
  { id: 'stale-session', title: 'Stale session' },
  { id: 'mode-transition', title: 'Mode transition' },
  { id: 'smoke', title: 'Smoke' },
];

/** As a label, or in "is a passive observer", the word names a mirror and no code. */
const OBSERVER = String.raw`(?<!^|\b(?:is an|are|as|only|passive|pure|mere) )observers?`;
const EFFECT_WORDS = String.raw`use(?:Layout)?Effects?|subscriptions?(?! (?:plan|tier|fee|price|billing|renewal))|${OBSERVER}|(?:react|dependency) (?:effects?|arrays?)|dependency list in \S+\.[jt]sx?`;
const EFFECT_AS_CODE = String.raw`(?:the|an?|each|its|one|two|both) (?:[\w-]+ ){0,2}(?<!\b(?:side|net|same|desired|intended|visible|no|takes?|into|in|has an|have an|sound|audio|visual)[ -])effects?\b(?! (?:of|on|is that)\b)`;
const EFFECT = new RegExp(String.raw`\b(?:${EFFECT_WORDS})\b|\b${EFFECT_AS_CODE}`, 'gi');
const DENIAL = /\b(?:no|not|never|without|neither|nor)\b[^.;:]*$/i;

/** "There are no effects or subscriptions" asks for no audit. */
const effectsNamed = perInline(({ text }) =>
  [...text.matchAll(EFFECT)]
    .filter(({ index }) => !DENIAL.test(text.slice(Math.max(0, index - 40), index)))
    .map(([words]) => words),
);
const mentionsEffects = (inline: Inline): boolean => effectsNamed(inline).length > 0;
const mentionsReactEffects = (inline: Inline): boolean =>
  effectsNamed(inline).some((words) => !/^(?:subscription|observer)/i.test(words));

const DEPENDENCY =
  /\b(?:depends?|depending|empty dependency|deps|keyed|re-?runs?|once|mode[- ]entry|entry[- ]only)\b|\[[\w, .]{0,80}\]/i;
const POLICY = /\bmode[- ]entry only\b|\bdepends? on (?:the )?mirrored\b/i;
const auditsEffect = perInline(
  (inline) => POLICY.test(inline.text) || (mentionsEffects(inline) && DEPENDENCY.test(inline.text)),
);

/**
 * The outline that opens with Summary has no place for the audit, so its plans may give the answers anywhere. One
 * that follows it to the end needs none for a subscription mentioned in passing.
 */
function needsAudit({ passages }: Plan, has: (id: string) => boolean): boolean {
  const some = (test: (inline: Inline) => boolean): boolean => passages.some(({ inline }) => test(inline));
  if (!has('summary')) return some(mentionsEffects);
  const isComplete = has('key-changes') && has('assumptions');
  return some(isComplete ? mentionsReactEffects : mentionsEffects) && !some(auditsEffect);
}

/**
 * The method has two outlines. One opens with Goal and Scope; the other opens with Summary and adds Key Changes and
 * Assumptions. Those two are therefore asked only of a plan that has clearly chosen the second.
 */
const followsSummaryOutline = (_: unknown, has: (id: string) => boolean): boolean =>
  has('summary') && !has('goal-scope') && (has('key-changes') || has('assumptions'));

export const statefulOutline: Outline = [
  {
    id: 'summary',
    title: 'Summary',
    synonyms: /^(?:(?:executive |plan )?summary|overview|tl dr|abstract|in short|introduction)$/,
    purpose: 'say what changes and what does not',
    body: todo('what changes, what stays fixed, and what is out of scope'),
    requiredIf: (_, has) => !has('goal-scope') && has('key-changes') && has('assumptions'),
  },
  {
    id: 'goal-scope',
    title: 'Goal and Scope',
    synonyms: /^(?:(?:goals?|objectives?|aims?|purpose|scope|non goals?|out of scope|in scope)(?: and |$))/,
    purpose: 'say what changes, what stays fixed and what is out of scope',
    body: [
      todo('what changes, and why'),
      '',
      `- Stays fixed: ${todo('boundaries and modes that this plan leaves alone')}`,
      `- Out of scope: ${todo('follow-ups and optimisations left for later')}`,
    ].join('\n'),
    requiredIf: (_, has) => !has('summary') && !(has('key-changes') && has('assumptions')),
  },
  {
    id: 'ownership',
    title: 'Ownership Model',
    own: /^(?:state )?ownership model\b/,
    synonyms:
      /^(?:(?:\w+ )?ownership\b|(?:state )?owners\b|who owns\b|single writers?\b|sources? of truth\b|authority\b)/,
    purpose: 'name the single writer of each piece of state',
    ...noted(OWNERSHIP),
  },
  {
    id: 'allowed-triggers',
    title: 'Allowed Triggers',
    own: /^allowed (?:and forbidden )?triggers?\b/,
    synonyms:
      /^(?:(?:allowed|permitted|valid|legal|accepted) (?:triggers?|signals|events|transitions)\b|triggers?(?: matrix| table| behaviou?r| rules| policy)?$|transition (?:matrix|table)\b|states and transitions\b|what may\b)/,
    purpose: 'list which signal, from which source, may cause each action',
    ...noted(ALLOWED),
  },
  {
    id: 'forbidden-triggers',
    title: 'Forbidden Triggers',
    own: /^(?:allowed and )?forbidden triggers?\b/,
    synonyms:
      /^(?:(?:forbidden|disallowed|prohibited|banned|illegal|invalid|not allowed) (?:triggers?|signals|events|transitions)\b|(?:non|anti) triggers\b|triggers?(?: matrix| table| rules| policy)?$|what must (?:not|never) (?:re ?)?(?:trigger|cause|start))/,
    purpose: 'list the signals that must never restart or reset anything',
    ...noted(FORBIDDEN),
  },
  {
    id: 'cache-reconnect',
    title: 'Cache and Reconnect Behavior',
    own: /^cach(?:e|ing) (?:and )?reconnect(?:ion)?\b/,
    synonyms:
      /^(?:(?:cach(?:e|ing)|reconnect(?:s|ion)?|replay|recovery)(?: and | behaviou?r| semantics| rules| policy| handling| strategy| send|$)|failure matrix\b)/,
    mayNotApply: true,
    purpose: 'keep cache update, active send and replay apart',
    ...noted(CACHE),
  },
  {
    id: 'effect-audit',
    title: 'Effect Dependency Audit',
    own: /^effects? dependenc(?:y|ies) audit\b/,
    synonyms:
      /^(?:react )?(?:effects?|subscriptions?|observers?)(?: and | audit| dependenc| review|$)|^dependency audit$/,
    mayNotApply: true,
    purpose: 'say which effects, subscriptions and observers may depend on mirrored state',
    ...noted(EFFECTS),
    requiredIf: needsAudit,
  },
  {
    id: 'key-changes',
    title: 'Key Changes',
    synonyms:
      /^(?:(?:key|main|proposed|planned|code) changes\b|changes$|what changes$|(?:rollout|migration|implementation)(?: plan| steps)?$|steps$)/,
    purpose: 'list the changes to make, with their files',
    body: `1. ${todo('a change, with the file that it touches')}`,
    requiredIf: followsSummaryOutline,
  },
  {
    id: 'positive-invariants',
    title: 'Positive Invariants',
    own: /^(?:negative and )?positive (?:and negative )?invariants?\b/,
    synonyms:
      /^(?:(?!negative)\w+ ){0,2}invariants$|^(?:guarantees|what must always\b|must always\b|always invariants)/,
    purpose: 'state what must always hold',
    body: `- ${todo('what must always hold')}`,
  },
  {
    id: 'negative-invariants',
    title: 'Negative Invariants',
    own: /^(?:positive and )?negative (?:and positive )?invariants?\b/,
    synonyms: /^(?:(?!positive|always)\w+ ){0,2}invariants$|^(?:what )?must never (?:happen|occur)\b/,
    purpose: 'state what must never happen',
    body: `- ${todo('what must never happen')}`,
  },
  {
    id: 'test-plan',
    title: 'Test Plan',
    own: /^regression shape\b/,
    synonyms:
      /^(?:test(?:s|ing)?|regressions?|verification|validation)(?: and | plan| strategy| matrix| cases| tests| coverage| architecture|$)|^how we (?:will )?test/,
    purpose: 'give a test of the intended path and one that proves no loop can happen',
    ...noted(TESTS),
  },
  {
    id: 'assumptions',
    title: 'Assumptions',
    synonyms: /\bassumptions?\b|^what we assume\b/,
    purpose: 'list what the plan takes for granted',
    body: `- ${todo('what this plan takes for granted')}`,
    requiredIf: followsSummaryOutline,
  },
];
