import { expect, it } from 'vitest';
import { missingSection } from '../../../../../shared/methods/stateful/rules/missing-section';
import { findingsOf } from '../../../../support/rules';

const asksForAudit = (text) =>
  findingsOf(missingSection, `## Summary\n\nOne writer.\n\n## Key Changes\n\n${text}\n`).some(({ message }) =>
    message.includes('Effect Dependency Audit'),
  );

it.each([
  ['Split the bootstrap effect in two.', true],
  ['Add a subscription to the queue.', true],
  ['The bootstrap effect depends on `roomId` alone.', false],
  ['Put the subscription in an effect with an empty dependency array.', false],
  ['The `useEffect` gets `[]` rather than `[queue]`.', false],
  ['- Observers\n  - The watch', false],
  ['The watch becomes a passive observer.', false],
])('asks for an effect audit after %j: %s', (text, expected) => {
  expect(asksForAudit(text)).toBe(expected);
});

it.each([
  ['Add a subscription to the queue.', false],
  ['Split the bootstrap effect in two.', true],
])('asks a plan with all of the summary outline for an audit after %j: %s', (text, expected) => {
  expect(asksForAudit(`${text}\n\n## Assumptions\n\nOne hub.`)).toBe(expected);
});
