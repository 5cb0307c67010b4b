import fc from 'fast-check';
import { expect, test } from 'vitest';
import { validateViewMessage } from '../../../../shared/view/protocol/validate';

const intent = (operation: object) => ({ type: 'intent', viewId: 'v', intentId: 1, seen: 0, operation });
const aimed = { key: 'k', expect: 'old' };
const VALID = [
  { type: 'hello', viewId: 'v' },
  { type: 'ping' },
  { type: 'backup', viewId: 'v', texts: [{ id: 'a', text: 'typed' }] },
  { type: 'command', name: 'openPlan', argument: { uri: 'file:///plan.md' } },
  intent({ op: 'setDone', ...aimed, done: true }),
  intent({ op: 'setText', ...aimed, text: '' }),
  intent({ op: 'insert', ...aimed, place: 'end', kind: 'task', newKey: 'n', text: 'new' }),
  intent({ op: 'remove', ...aimed }),
  intent({ op: 'move', ...aimed, side: 'after', sibling: 's' }),
  intent({ op: 'fix', finding: 'f', title: 'Fix' }),
  intent({ op: 'save' }),
];
const options = { seed: 8, numRuns: 3000 };

test.each(VALID)('accepts %j', (message) => {
  expect(validateViewMessage(message)).toEqual({ message });
});

test('holds a command to its own argument', () => {
  const accepts = (name, rest = {}) => 'message' in validateViewMessage({ type: 'command', name, ...rest });
  expect([accepts('rescan'), accepts('runOnPlan', { argument: 'pinFacts' })]).toEqual([true, true]);
  expect([accepts('reveal'), accepts('runOnPlan', { argument: 'verifyStep' }), accepts('toString')]).not.toContain(
    true,
  );
});

test('names the field at fault without quoting what was sent', () => {
  const result = validateViewMessage(intent({ op: 'setDone', ...aimed, done: 'private words' }));
  expect(result).toEqual({ error: 'operation.done should be boolean' });
});

test.each([0, -1, 1.5, Number.NaN, 2 ** 53, '1'])('refuses the intent id %s', (intentId) => {
  expect(validateViewMessage({ ...intent({ op: 'save' }), intentId })).toHaveProperty('error');
});

test('refuses arbitrary values without throwing', () => {
  const anything = fc.anything({ withNullPrototype: true, withBigInt: true, withMap: true, withSparseArray: true });
  fc.assert(
    fc.property(anything, (value) => void expect(validateViewMessage(value)).toHaveProperty('error')),
    options,
  );
});

test('refuses a valid message once any field is missing, added or of another type', () => {
  fc.assert(
    fc.property(fc.constantFrom(...VALID), fc.boolean(), fc.nat(), fc.anything(), (valid, inner, nth, value) => {
      const message: Record<string, unknown> = structuredClone(valid);
      const target = ((inner && message.operation) || message) as Record<string, unknown>;
      const field = [...Object.keys(target), 'extra'][nth % (Object.keys(target).length + 1)]!;
      fc.pre(typeof value !== typeof target[field]);
      if (value === undefined) delete target[field];
      else target[field] = value;
      expect(validateViewMessage(message)).toHaveProperty('error');
    }),
    options,
  );
});
