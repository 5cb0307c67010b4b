// What the roadmap says of late syncs and of waiting.
import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import type { Inline } from '../../../document/model';
import { clausesOf, type Clause } from '../../../language/clauses';
import { sentencesIn } from '../../../language/sentences';
import { anyOf, HISTORY, NEGATION, type Words } from '../../../language/words';
import { roadmapOf } from './roadmap';
import type { RoadmapStep } from './types';

const GUARD = anyOf(
  String.raw`\w*intent\w*|\w*lock\w*|latch\w*|stale|older|newer|late|\w*seq\w*|revision\w*|version\w*|epoch|generation|tokens?|timestamps?|pending|in[- ]flight|counter`,
);

/** The steps that tell an older update from a newer one. */
export const guardsOf = (context: PlanContext): RoadmapStep[] =>
  roadmapOf(context).filter(({ text }) => GUARD.test(text));

/** Finds the first clause that plans something. What a step ends or avoids is not planned. */
function planned(cue: RegExp, test: (clause: Clause, text: string) => boolean): (inline: Inline) => Words | undefined {
  const ENDS = anyOf(
    HISTORY.source,
    String.raw`remov\w+|delet\w+|instead of|rather than|stop\w*|prevent\w*|avoid\w*|^replace|^drop|because|otherwise`,
  );
  return perInline((inline) => {
    if (!cue.test(inline.text) || ENDS.test(inline.prose)) return undefined;
    const clauses = sentencesIn(inline).flatMap(({ body }) => clausesOf(body));
    return clauses.find(
      (clause) =>
        clause.isWhole &&
        !clause.negated &&
        clause.modal !== 'would' &&
        clause.tense !== 'past' &&
        test(clause, inline.text),
    )?.whole;
  });
}

const INCOMING = anyOf(String.raw`\w*syncs?|packets?|snapshots?|updates?|messages?|patch(?:es)?`);
const HEEDLESS =
  /\b(?:regardless of|whatever|irrespective of|without (?:\w+ing)|even (?:if|when|while|with))\b.{0,50}(?:intent|lock|pending|older|stale)|\b(?:every|all|any) (?:\w+ ){0,2}(?:sync|packet)s? (?:\w+ ){0,3}(?:as it arrives|as they arrive|unconditionally|immediately)/i;

/** A clause that lets a sync overwrite a pending intent, or takes only what is older. */
export const overrideIn = planned(INCOMING, ({ verb, base, subject, rest, whole, condition }, text) => {
  if (verb !== 'write' && base !== 'accept' && base !== 'apply') return false;
  const isGuarded = condition !== undefined || /\b(?:drop|queue|only|otherwise|newer)/i.test(text);
  const overwrites =
    base.startsWith('over') &&
    INCOMING.test(subject?.text ?? '') &&
    /\b(?:pending|local) .{0,20}(?:intent|lock)/i.test(rest.text);
  const isReversed =
    base === 'accept' &&
    /incoming\.\w+ <=? |\bis (?:lower|older|less) than/i.test(rest.text) &&
    !NEGATION.test(rest.text);
  return (
    isReversed ||
    (!isGuarded && overwrites) ||
    (HEEDLESS.test(whole.text) && (!condition || / even /.test(whole.text)) && !/\b(?:drop|queue)/i.test(text))
  );
});

/** A clause that has an engine judge the wider state, where it should only carry out commands. */
export const worldlyEngineIn = planned(
  /engine/i,
  ({ subject, whole, tense, modal }, text) =>
    /engine$/i.test(subject?.text ?? '') &&
    (tense !== 'present' || modal !== undefined) &&
    /\b(?:read|check|consult|inspect)s? (?:\S+ ){0,3}(?:\w*store|(?:world|global) state)\b/i.test(whole.text) &&
    /\b(?:decides?|whether to|world state)\b/i.test(text) &&
    !/\b(?:ready|loaded|loading|availab\w+)\b/i.test(text),
);

const CRITICAL = anyOf(
  String.raw`audio ?context|device|hardware|permission|camera|microphone|socket|connection|gpu|webgl|serial|bluetooth|auth\w*|critical|external`,
);
const HANDSHAKE = /(?<!\b(?:no|without) (?:\w+ ){0,2})(?:handshake|ready (?:signal|message|event))/i;
const WAITS = /\b(?:wait|block|until)/i;

/** A clause that brings in a handshake, in a step that makes the UI or a store wait for it. */
export const handshakeIn = planned(
  HANDSHAKE,
  ({ base, whole }, text) =>
    /^(?:add|introduce|require|implement|wait|push|send)$/.test(base) &&
    HANDSHAKE.test(whole.text) &&
    /\b(?:ui|\w*store|view|components?|panel|webview|render\w*)\b/i.test(text) &&
    WAITS.test(text) &&
    !/\b(?:not|never|no longer|without) (?:\w+ ){0,2}(?:wait|block)/i.test(text) &&
    !CRITICAL.test(text),
);
