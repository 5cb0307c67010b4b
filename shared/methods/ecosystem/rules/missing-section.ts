import { missingSectionRule } from '../../../checks/structure/missing-sections';

export const missingSection = missingSectionRule({
  id: 'ecosystem/missing-section',
  kinds: ['ecosystem'],
  summary: 'An ecosystem plan has all eight sections.',
  why: 'A plan across repositories is approved once and carried out by many hands. What it leaves out, each of them decides differently.',
  headings: [
    'Context',
    'Verified facts',
    'Workstreams',
    'Cross-cutting concerns',
    'Definition of done',
    'Build sequence',
    'Verification',
    'Risks',
  ],
  takesStandIns: true,
});
