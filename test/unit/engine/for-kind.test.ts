import { expect, it } from 'vitest';
import { KINDS } from '../../../shared/engine/detect/declared';
import { RULES } from '../../../shared/engine/rules';
import { rulesFor } from '../../../shared/engine/for-kind';

it.each(KINDS.filter((kind) => kind !== 'none'))('a short run has every rule for a %s plan, in order', async (kind) => {
  const applying = (rules) => rules.filter(({ kinds }) => kinds === 'all' || kinds.includes(kind)).map(({ id }) => id);
  expect(applying(await rulesFor(kind))).toEqual(applying(RULES));
});
