import type { Counterpart, Fix, PlanContext, Rule } from '../../../../core/types';
import { placeName, recheckFacts, type Rechecked, sharedPlaces, storedPinsOf } from '../../pins';
import { formatPins } from '../../../../records/pins/file';
import { SourceLines } from '../../pins/place';

const MAX_RELATED = 10;

/** Nothing until the author has pinned. */
export function pinnedEvidence(context: PlanContext): readonly Rechecked[] {
  const isWatched = context.workspace && storedPinsOf(context).pins.length > 0;
  return isWatched ? recheckFacts(context).filter(({ pin }) => pin) : [];
}

/** The other facts that rest on the same lines. */
export function otherFacts(context: PlanContext, evidence: Rechecked): Counterpart[] {
  const group = sharedPlaces(context).find((members) => members.includes(evidence)) ?? [];
  return group
    .filter(({ fact }) => fact !== evidence.fact)
    .slice(0, MAX_RELATED)
    .map(({ fact, citation }) => ({
      span: citation,
      message: `Also cited for: ${fact.claim.inline.text.slice(0, 200)}`,
    }));
}

export function pinAgain({ citation, verdict }: Rechecked): Fix {
  return {
    title: 'The fact still holds: pin what this place says now',
    edits: [],
    command: {
      id: 'planwarden.pinFacts',
      arguments: [undefined, [placeName(citation)], ...(verdict.state === 'moved' ? ['as cited'] : [])],
    },
  };
}

export const exampleFacts = (...facts: readonly string[]): string =>
  `## Verified Facts\n\n${facts.map((fact) => `- ${fact}\n`).join('')}`;

/** A workspace in which line 1 of `src/codes.js` was pinned, and which now holds `files`. */
export function pinnedExample(files: Readonly<Record<string, string>>): Pick<Rule['example'], 'path' | 'files'> {
  const says = ['const LIFETIME = 60;'];
  const place = new SourceLines(says.join()).fingerprint({ first: 1, last: 1 });
  const pin = {
    fact: 'A code lives for one minute: src/codes.js:#.',
    cited: 'src/codes.js',
    file: 'src/codes.js',
    says,
    place,
  };
  return { path: 'clock.md', files: { 'clock.pins.json': formatPins([pin]), ...files } };
}
