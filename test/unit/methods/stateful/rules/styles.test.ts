import { describe, expect, it } from 'vitest';
import labels from '../../../../fixtures/stateful/labels.defects';
import prose from '../../../../fixtures/stateful/prose.defects';
import tables from '../../../../fixtures/stateful/tables.defects';
import { fixture, seriousFindings, withDefect } from '../../../../support/stateful';

describe.each(Object.entries({ tables, prose, labels }))('a plan written as %s', (style, defects) => {
  const good = fixture(style);

  it('gets no warning', () => {
    expect(seriousFindings(good)).toEqual([]);
  });

  it.each(defects.filter(({ missed }) => !missed))('is sent back for $name', (defect) => {
    const { fresh, inPlace } = withDefect(good, defect);
    expect(inPlace).not.toEqual([]);
    expect(fresh.length).toBeLessThanOrEqual(2);
  });

  // The docs give these as known limits. Catching one should change the docs too.
  for (const defect of defects.filter(({ missed }) => missed)) {
    it(`is known to pass with ${defect.name}`, () => expect(withDefect(good, defect).caught).toBe(false));
  }
});
