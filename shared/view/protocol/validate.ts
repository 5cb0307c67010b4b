import * as v from 'valibot';
import { THREAD_STATES } from '../../records/comments/file';
import { NEW_ROW_KINDS, type ViewMessage } from './messages';
import { COMMANDS, type CommandName } from './commands';

/** Far above anything typed or pasted into a plan. */
const MAX_TEXT_LENGTH = 5_000_000;
const MAX_BACKUPS = 1000;

const name = v.pipe(v.string(), v.minLength(1), v.maxLength(200));
const text = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const aimed = { key: name, expect: text };

const point = v.strictObject({ ...aimed, offset: v.optional(count) });

const reviewAction = v.variant('type', [
  v.strictObject({
    type: v.literal('add'),
    text,
    replacement: v.optional(text),
    aim: v.optional(v.strictObject({ from: point, to: point })),
  }),
  v.strictObject({ type: v.literal('reply'), id: name, text }),
  v.strictObject({ type: v.literal('edit'), id: name, text }),
  v.strictObject({ type: v.literal('setState'), id: name, state: v.picklist(THREAD_STATES) }),
  v.strictObject({ type: v.literal('delete'), id: name }),
  v.strictObject({ type: v.literal('markReviewed') }),
]);

const operation = v.variant('op', [
  v.strictObject({ op: v.literal('setDone'), ...aimed, done: v.boolean() }),
  v.strictObject({ op: v.literal('setText'), ...aimed, text, isNew: v.optional(v.boolean()) }),
  v.strictObject({
    op: v.literal('insert'),
    ...aimed,
    place: v.picklist(['before', 'after', 'end']),
    kind: v.picklist(NEW_ROW_KINDS),
    newKey: name,
    text,
  }),
  v.strictObject({ op: v.literal('remove'), ...aimed }),
  v.strictObject({ op: v.literal('move'), ...aimed, side: v.picklist(['before', 'after']), sibling: name }),
  v.strictObject({ op: v.literal('fix'), finding: text, title: text }),
  v.strictObject({ op: v.literal('addFile'), path: text, action: v.picklist(['create', 'edit', 'delete', 'move']) }),
  v.strictObject({ op: v.literal('save') }),
  v.strictObject({ op: v.literal('review'), action: reviewAction }),
  v.strictObject({ op: v.literal('applySuggestion'), id: name }),
]);

export const unsavedTexts = v.pipe(v.array(v.strictObject({ id: name, text })), v.maxLength(MAX_BACKUPS));

const commands = (Object.keys(COMMANDS) as CommandName[]).map((command) =>
  v.strictObject({ type: v.literal('command'), name: v.literal(command), argument: COMMANDS[command] }),
);

const viewMessage = v.variant('type', [
  v.strictObject({ type: v.literal('hello'), viewId: name }),
  v.strictObject({
    type: v.literal('intent'),
    viewId: name,
    intentId: v.pipe(count, v.minValue(1)),
    seen: count,
    operation,
  }),
  v.strictObject({ type: v.literal('backup'), viewId: name, texts: unsavedTexts }),
  v.variant('name', commands),
  v.strictObject({ type: v.literal('typing'), isEdited: v.boolean() }),
  v.strictObject({ type: v.literal('ping') }),
]);

export type Validation = { readonly message: ViewMessage } | { readonly error: string };

/** Checks a message from a view. The error names the field at fault and never quotes the user's text. */
export function validateViewMessage(input: unknown): Validation {
  const result = v.safeParse(viewMessage, input, { abortEarly: true });
  if (result.success) return { message: result.output };
  const [issue] = result.issues;
  return { error: `${v.getDotPath(issue) ?? 'the message'} should be ${issue.expected ?? issue.type}` };
}
