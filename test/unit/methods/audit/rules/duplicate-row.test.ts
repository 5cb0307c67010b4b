import { it } from 'vitest';
import { duplicateRow } from '../../../../../shared/methods/audit/rules/duplicate-row';
import { CONTESTED, matrix } from '../../../../../shared/methods/audit/rules/sample';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => matrix(CONTESTED, `${text} | Host | x | No | Low`);

it.each(['`volume` (saved)', '`volumeStep`'])('accepts %j', (text) => {
  checkDiagnostics(duplicateRow, plan(text).replace(/[«»]/g, ''));
});

it.each(['«`volume`»', '«volume»'])('reports %j', (text) => {
  checkDiagnostics(duplicateRow, plan(text));
});
