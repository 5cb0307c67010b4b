import { describe, expect, it } from 'vitest';
import prose from '../../../fixtures/stateful/prose.defects';
import tables from '../../../fixtures/stateful/tables.defects';
import { fixture, seriousFindings, withDefect } from '../../../support/stateful';

describe.each(Object.entries({ tables, prose }))('a plan written as %s', (style, defects) => {
  const good = fixture(style);

  it('gets no warning', () => {
    expect(seriousFindings(good)).toEqual([]);
  });

  it.each(defects)('is sent back for $name', (defect) => {
    const { fresh, inPlace } = withDefect(good, defect);
    expect(inPlace).not.toEqual([]);
    expect(fresh.length).toBeLessThanOrEqual(2);
  });
});
