import { it } from 'vitest';
import { lostTitle as rule } from '../../../../../../shared/methods/step/rules/cvm/lost-title';
import { samplePlan } from '../../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix } from '../../../../../support/rules';

const titled = (heading) => samplePlan().replace('<intro>', `${heading}\n<intro>`);

it.each(['### Step 1: Drop it', '## Step 1 - Drop it', '## step 1:Drop it', '## TDDAB-1.1: Drop it', '## Drop it'])(
  'rewrites %s',
  (heading) => {
    checkFix(rule, titled(heading), titled('## Step 1: Drop it'));
  },
);

it.each(['## Step 1: Drop it', '##\u00a0Step\u00a01:\u00a0Drop it', '## TDDAB-7: Drop it'])('accepts %s', (heading) => {
  checkDiagnostics(rule, titled(heading));
});
