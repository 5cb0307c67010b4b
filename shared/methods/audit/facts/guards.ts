// What the roadmap says of late syncs and of waiting.
import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import type { Inline } from '../../../document/model';
import { isAsserted } from '../../../language/assertions';
import { clausesOf, type Clause } from '../../../language/clauses';
import { stancesOn } from '../../../language/denial';
import { sentencesIn, type Sentence } from '../../../language/sentences';
import { anyOf, HISTORY, NEGATION, opening, type Words } from '../../../language/words';
import { roadmapOf } from './roadmap';
import type { RoadmapStep } from './types';

const GUARD = anyOf(
  String.raw`\w*intent\w*|\w*lock\w*|latch\w*|stale|older|newer|late|\w*seq\w*|revision\w*|version\w*|epoch|generation|tokens?|timestamps?|pending|in[- ]flight|counter`,
);
const GUARDS = stancesOn(GUARD);
const REFUSES = anyOf(String.raw`older|newer|stale|late|(?:drop|discard|ignor|reject|refus|queu|overwrit)\w*`);

/** The steps that tell an older update from a newer one. "No intent id is needed" is none. */
export const guardsOf = (context: PlanContext): RoadmapStep[] =>
  roadmapOf(context).filter(({ text, passages }) =>
    REFUSES.test(text) ? GUARD.test(text) : passages.some(({ inline }) => GUARDS.affirmed(inline)),
  );

/** What a step ends or avoids is not planned. */
export const ENDS = anyOf(
  HISTORY.source,
  String.raw`remov\w+|delet\w+|instead of|rather than|stop\w*|prevent\w*|avoid\w*|replac\w+|^drop|retir\w+|because|otherwise`,
);

export const INCOMING = anyOf(
  String.raw`\w*syncs?|packets?|snapshots?|updates?|messages?|patch(?:es)?|polls?|push(?:es)?|reports?|responses?`,
);
const HEEDLESS =
  /\b(?:regardless of|whatever|irrespective of|without (?:\w+ing)|even)\b.{0,50}(?:intent|lock|pending|older|stale)|\b(?:every|all|any) (?:\w+ ){0,2}(?:sync|packet|poll)s? (?:\w+ ){0,3}(?:as it arrives|as they arrive|unconditionally|immediately)/i;

function overrides({ verb, base, rest, whole, condition }: Clause, text: string): boolean {
  if (verb !== 'write' && base !== 'accept' && base !== 'apply') return false;
  const isGuarded = condition !== undefined && !/ even /.test(whole.text);
  const overwrites = base.startsWith('over') && /\b(?:pending|local) .{0,20}(?:intent|lock)/i.test(rest.text);
  const isReversed = base === 'accept' && /incoming\.\w+ <=? |\bis (?:lower|older|less) than/i.test(rest.text);
  return isReversed || (!isGuarded && (HEEDLESS.test(whole.text) || (overwrites && !/\b(?:only|newer)/i.test(text))));
}

/** A clause that lets a sync overwrite a pending intent, or takes only what is older. */
export const overrideIn: (inline: Inline) => Words | undefined = perInline((inline) => {
  const { text, prose } = inline;
  if (!INCOMING.test(text) || ENDS.test(prose) || /\b(?:drop|queue)/i.test(text)) return undefined;
  const clauses = sentencesIn(inline).flatMap(({ body }) => clausesOf(body));
  return clauses.find((clause) => clause.isWhole && isAsserted(clause) && overrides(clause, text))?.whole;
});

export const CRITICAL = anyOf(
  String.raw`audio ?context|device|hardware|permission|camera|microphone|socket|connection|gpu|webgl|serial|bluetooth|auth\w*|critical|external`,
);
const HANDSHAKE = /(?<!\bwithout (?:\w+ ){0,2})(?:handshake|ready (?:signal|message|event|push|ack))/i;
const BRINGS_IN = opening('(?:we )?(?:add|introduce|require|implement)');
const WAITER = /\b(?:ui|\w*store|view|components?|panel|webview|render\w*)\b/i;

const WAITS = anyOf(String.raw`wait\w*|block\w*|until`);
const NO_WAIT = /\b(?:not|never|no longer|without|nothing) (?:\w+ ){0,2}(?:wait|block)/i;

/** A sentence with a handshake, in a step that makes the UI or a store wait for it. */
export const handshakeIn: (inline: Inline) => Words | undefined = perInline((inline) => {
  const { text } = inline;
  if (!WAITER.test(text) || !WAITS.test(text) || [ENDS, NO_WAIT, CRITICAL].some((each) => each.test(text)))
    return undefined;
  const isPlanned = ({ body }: Sentence): boolean =>
    HANDSHAKE.test(body.text) &&
    !NEGATION.test(body.text) &&
    (BRINGS_IN.test(body.text) || /\b(?:wait|block)/.test(body.text));
  return sentencesIn(inline).find(isPlanned)?.body;
});
