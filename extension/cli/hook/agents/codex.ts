import fs from 'node:fs';
import { type Agent, textOf, toUser } from '../event';
import { endOf } from '../transcript';

/** Codex has no plan file and no tool for one. A turn ends with the plan between tags. */
export const codex: Agent = ({ hook_event_name, turn_id, transcript_path, last_assistant_message }) => {
  const [turn, transcript] = [textOf(turn_id), textOf(transcript_path)];
  if (hook_event_name !== 'Stop' || !turn) return undefined;
  const inline =
    planIn(textOf(last_assistant_message)) ??
    (transcript && fs.existsSync(transcript) ? planIn(lastMessage(endOf(transcript), turn)) : undefined);
  if (!inline) return undefined;
  return {
    agent: 'Codex',
    inline,
    sendBack: (reason) => ({
      decision: 'block',
      reason: `${reason}\nGive the whole plan again, between <proposed_plan> tags.`,
    }),
    leave: toUser,
  };
};

const planIn = (message = ''): string | undefined =>
  /^[ \t]*<proposed_plan>\s*([^]*)<\/proposed_plan>/m.exec(message)?.[1];

/** The last thing that the model said in this turn. In plan mode the event leaves the plan out of it. */
function lastMessage(transcript: string, turn: string): string | undefined {
  let current: unknown;
  let message: string | undefined;
  for (const line of transcript.split('\n')) {
    if (!/"turn_id"|"assistant"/.test(line)) continue;
    try {
      const { payload } = JSON.parse(line);
      current = payload.turn_id ?? current;
      if (current !== turn) continue;
      if (payload.item?.type === 'Plan') message = `<proposed_plan>${payload.item.text}</proposed_plan>`;
      if (payload.role === 'assistant') message = payload.content.map(({ text = '' }) => text).join('');
    } catch {
      // The first line may be cut, and the last half written.
    }
  }
  return message;
}
