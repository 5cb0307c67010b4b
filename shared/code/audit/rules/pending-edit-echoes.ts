// The part of source/pending-edit-overwrite in which an edit crosses to another side and its echo comes back.
import { cached, uniqueBy } from '../collections';
import { refinesItself } from '../model/contests';
import { controlFilledBy, refillsOf } from '../model/controls';
import { stateFeeding } from '../model/dependencies';
import { carries } from '../model/drafts';
import { echoOf, isProtected, isTyping, readsMarkOf, sharesInput, textControlOf } from '../model/edits';
import { comparisonsIn, entryOf, guardsOf, onOnePath, readsOriginFlag, type Guard } from '../model/guards';
import type { Model } from '../model/model';
import {
  isLocal,
  isSnapshot,
  nameOf,
  touches,
  type Handler,
  type Send,
  type SendStep,
  type StateRef,
  type Write,
  type WriteStep,
} from '../model/parts';
import { isDelayed } from '../model/tracer';
import { originsOf, startAt } from '../program/flow';
import ts from '../syntax/compiler';
import { excerpt, words } from '../syntax/names';
import { calleeName, isCall, isPrimitive, isReset, keyOf, receiverOf, valueOfAttribute } from '../syntax/nodes';
import { causeOf, type Evidence, type SourceProblem } from './rule';

export function overwrittenByEcho(model: Model): SourceProblem[] {
  const written = overwrittenByMessage(model);
  const reported = new Set(written.flatMap(({ state = [] }) => state.map(({ holder }) => holder)));
  const fields = fieldsFedByEcho(model).filter(({ state = [] }) => !state.some(({ holder }) => reported.has(holder)));
  return [
    ...written,
    ...fields,
    ...overwrittenByReply(model),
    ...overwrittenBySuggestion(model),
    ...uniqueBy(overwrittenControls(model), ({ node }) => node),
    ...editorsFedByEcho(model),
  ];
}

const wayBack = (answer: SendStep): Evidence => ({ node: entryOf(answer), message: 'It comes back from here.' });

/** Text that the user types, that is sent as it is typed, and that a handler writes back. */
function overwrittenByMessage(model: Model): SourceProblem[] {
  const writeBacks = model.handlers.flatMap((handler) =>
    model.trace(handler).writes.filter((step) => step.inbound && !isSnapshot(step.write)),
  );
  const editsOf = cached((write: Write) => model.stepsWriting(write).filter((other) => isTyping(model, other)));
  const problems = writeBacks.flatMap((step) => {
    const { write, trigger } = step;
    const edits = editsOf(write);
    const sends = edits.flatMap((edit) => model.trace(edit.trigger).sends.map((sent) => ({ edit, sent })));
    const trip =
      sends.find(({ edit, sent }) => onOnePath(edit, sent) && echoOf(model, sent, trigger)) ??
      edits.slice(0, 1).flatMap((edit) => sentThroughDocument(model, step).map((sent) => ({ edit, sent })))[0];
    const answer = trip && echoOf(model, trip.sent, trigger);
    if (!trip || !answer || isProtected(model, step, write)) return [];
    const readsMark = (guard: Guard): boolean =>
      !guard.names.includes(words(nameOf(write))) &&
      [trip.edit, ...model.stepsSending(trip.sent.send)].some((own) => readsMarkOf(model, own.trigger, guard));
    if (guardsOf(model, step, write).some(readsMark)) return [];
    return {
      node: write.node,
      message: `The ${trigger.label} writes \`${nameOf(write)}\` back while the user may still be typing, so the newest input is lost. Skip the write while an edit is pending.`,
      related: [
        { node: trip.edit.write.node, message: `The user edits it here, from ${causeOf(trip.edit)}.` },
        {
          node: trip.sent.node,
          message: `The edit is sent as "${trip.sent.send.type}", which is answered with this message.`,
        },
        wayBack(answer),
      ],
      state: [write],
    };
  });
  return uniqueBy(problems, ({ node }) => node);
}

/**
 * The sends that put state into a text document, whose change comes back in an arrival. After a save by hand, the user
 * has time to type on only if the page puts the echo off.
 */
function sentThroughDocument(model: Model, arrival: WriteStep): Pick<SendStep, 'node' | 'send'>[] {
  const isChange = (step: SendStep | undefined): boolean => step?.trigger.label === 'onDidChangeTextDocument';
  if (!model.sendsTo(arrival.trigger as Handler).some((send) => model.stepsSending(send).some(isChange))) return [];
  // A page that compares the text with one that it has kept may know its own.
  if (guardsOf(model, arrival, arrival.write).some((guard) => comparisonsIn(guard).length > 0)) return [];
  const isAutomatic = (send: Send): boolean =>
    model.stepsSending(send).some(({ trigger }) => trigger.kind === 'effect' || trigger.kind === 'timer');
  return model.sends
    .filter((send) => send.from === 'view' && (isDelayed(arrival.frame) || isAutomatic(send)))
    .map((send) => ({ send, node: send.anchor, frame: undefined }))
    .filter((sent) => isChange(echoOf(model, sent, arrival.trigger)) && carries(model, sent, arrival.write));
}

/** Typed text that is replaced by the reply to its own keystroke, or by what a timer keeps fetching. */
function overwrittenByReply(model: Model): SourceProblem[] {
  const replies = model.triggers
    .filter((trigger) => trigger.kind === 'timer' || textControlOf(trigger))
    .flatMap((trigger) => model.trace(trigger).writes)
    .filter(({ inbound, write }) => inbound && !isSnapshot(write) && isLocal(write.holder.container));
  return uniqueBy(replies, ({ write }) => write).flatMap((step) => {
    const { write, trigger } = step;
    const isPolled = trigger.kind === 'timer';
    const edit = model
      .stepsWriting(write)
      .find(
        (other) =>
          (isPolled || other.trigger === trigger) &&
          other.write.field === write.field &&
          !!textControlOf(other.trigger) &&
          isTyping(model, other),
      );
    if (!edit || refinesItself(write) || isProtected(model, step, write)) return [];
    if (guardsOf(model, step, write).some((guard) => comparisonsIn(guard).length > 0)) return [];
    return {
      node: write.node,
      message: `The reply to each ${isPolled ? 'poll' : 'keystroke'} replaces \`${nameOf(write)}\` while the user may still be typing, so the newest input is lost. Skip the write while an edit is pending.`,
      related: [{ node: edit.write.node, message: `The user edits it here, from ${causeOf(edit)}.` }],
      state: [write],
    };
  });
}

/** An effect empties a field for the user, waits for a reply, and then fills in a text of its own making. */
function overwrittenBySuggestion(model: Model): SourceProblem[] {
  const followsReply = ({ frame }: WriteStep): boolean => {
    const request = frame && isCall(frame.site) && calleeName(frame.site) === 'then' && receiverOf(frame.site);
    return !!request && model.isRequest(request);
  };
  return model.effects.flatMap((effect) => {
    const { writes } = model.trace(effect);
    const isEmptied = ({ write }: WriteStep): boolean =>
      writes.some((other) => !other.frame && touches(other.write, write) && isReset(other.write.value));
    return writes.flatMap((step) => {
      const { write } = step;
      if (step.inbound || !write.value || isPrimitive(write.value) || !followsReply(step) || !isEmptied(step))
        return [];
      const edit = model.stepsWriting(write).find((other) => textControlOf(other.trigger) && isTyping(model, other));
      if (!edit || refinesItself(write) || isProtected(model, step, write)) return [];
      return {
        node: write.node,
        message: `\`${nameOf(write)}\` is filled in after a wait in which the user may have started typing, so that input is lost. Fill it in at once, or only while it is untouched.`,
        related: [{ node: edit.write.node, message: `The user edits it here, from ${causeOf(edit)}.` }],
        state: [write],
      };
    });
  });
}

/** The same round trip in a page without a framework. The other side may hold back its own echo instead. */
function overwrittenControls(model: Model): SourceProblem[] {
  return refillsOf(model).flatMap(({ name, fill, sent, arrival }) => {
    const answer = echoOf(model, sent, arrival.trigger);
    if (!answer || isProtected(model, fill) || isProtected(model, arrival, (arrival as Partial<WriteStep>).write))
      return [];
    if (guardsOf(model, fill).some((guard) => readsMarkOf(model, sent.trigger, guard))) return [];
    return {
      node: fill.node,
      message: `The ${arrival.trigger.label} refills \`${name}\` while the user may still be typing, so the newest input is lost. Skip it while the control has the focus or an edit is pending.`,
      related: [{ node: sent.node, message: `Each edit is sent as "${sent.send.type}".` }, wayBack(answer)],
    };
  });
}

/** The unprotected writes of state by messages. */
const arrivalsOf = (model: Model, refs: readonly StateRef[]): WriteStep[] =>
  refs
    .flatMap((ref) => model.stepsWriting(ref))
    .filter((step) => step.inbound && step.trigger.kind === 'message' && !isProtected(model, step, step.write));

/** A text field whose value is the other side's copy, and which sends each keystroke there. */
function fieldsFedByEcho(model: Model): SourceProblem[] {
  return model.triggers.flatMap((trigger) => {
    const attributes = textControlOf(trigger)?.attributes.properties.filter(ts.isJsxAttribute);
    const attribute = attributes?.find(({ name }) => keyOf(name) === 'value');
    const value = attribute && valueOfAttribute(attribute);
    const sent = value && model.trace(trigger).sends.find((step) => sharesInput(model, step, step));
    if (!value || !sent) return [];
    const shown = model.holders.readBy(value);
    const message = `This field shows \`${excerpt(value)}\`, which the answer to each keystroke replaces, so fast typing loses input. Keep a local draft while the user types.`;
    // Where nothing but the awaited reply changes what the field shows, each keystroke is undone until it comes.
    const own = model.trace(trigger).writes.filter(({ write }) => shown.some((ref) => touches(write, ref)));
    const [reply] = own.every(({ inbound }) => inbound) ? own : [];
    if (reply) {
      const related = [{ node: reply.write.node, message: 'The answer is written here.' }];
      return { node: trigger.node, message, related, state: shown };
    }
    // An answer that is spread into a record may leave the part that the field shows as it is.
    const bringsText = ({ write, frame }: WriteStep): boolean =>
      shown.some(
        ({ field, below }) =>
          !write.value ||
          below.length === 0 ||
          write.field !== field ||
          originsOf(model.program, startAt(write.value, below, frame)).some((origin) =>
            model.isInbound(origin.node, origin.frame),
          ),
      );
    for (const arrival of arrivalsOf(model, shown).filter(bringsText)) {
      const answer = echoOf(model, sent, arrival.trigger);
      if (!answer) continue;
      return {
        node: trigger.node,
        message,
        related: [{ node: arrival.write.node, message: 'The answer is written here.' }, wayBack(answer)],
        state: shown,
      };
    }
    return [];
  });
}

/** An effect that refills an editor from state which the echo of the editor's own changes sets. */
function editorsFedByEcho(model: Model): SourceProblem[] {
  const edits = model.sends.filter(
    ({ from, type }) => from === 'view' && /\b(edit|changed?|update)\b/.test(words(type ?? '')),
  );
  const steps = model.effects.flatMap((effect) => model.trace(effect).steps);
  return steps.flatMap((fill) => {
    const filled = isCall(fill.node) ? controlFilledBy(fill.node) : undefined;
    if (!filled || !/editor/i.test(filled.control.getText()) || isProtected(model, fill)) return [];
    if (guardsOf(model, fill).some((guard) => readsOriginFlag(guard) || comparisonsIn(guard).length > 0)) return [];
    const own = edits.filter(({ anchor }) => anchor.getSourceFile() === fill.node.getSourceFile());
    const [answer] = arrivalsOf(model, stateFeeding(model, filled.value)).flatMap(({ trigger }) =>
      own.flatMap((send) => echoOf(model, { send }, trigger) ?? []),
    );
    if (!answer) return [];
    return {
      node: fill.node,
      message: `This effect refills the editor with the echo of an earlier edit, so the newest input and the cursor are lost. Skip it while the editor has the focus or an edit is pending.`,
      related: [wayBack(answer)],
    };
  });
}
