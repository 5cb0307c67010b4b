import { placeholder as todo } from '../../document/placeholders';
import { OPTIONAL, type Outline } from '../../core/outline';

export const auditOutline: Outline = [
  {
    id: 'discovery',
    title: 'Artifact Discovery',
    own: /^art[ie]fact discovery\b/,
    synonyms: /^(?:discovery|state containers|containers)\b/,
    purpose: 'list the stores, controllers and engines that hold state',
    body: `- ${todo('a store, controller or engine, with its file')}`,
    requiredIf: OPTIONAL,
  },
  {
    id: 'conflict-matrix',
    title: 'Conflict Matrix',
    own: /^(?:the )?(?:conflict matrix|truth map)\b/,
    synonyms: /^(?:(?:state|ownership|authority|variable) (?:matrix|inventory|table|map)\b|matrix$|inventory$)/,
    purpose: 'give each state variable a row with its owner',
    body: [
      '| Variable | Current Owner | Logic Location | Redundancy | Risk |',
      '| --- | --- | --- | --- | --- |',
      `| ${['variable', 'who writes it', 'file and line', 'yes or no', 'what can go wrong'].map(todo).join(' | ')} |`,
    ].join('\n'),
  },
  {
    id: 'sovereignty-evaluation',
    title: 'Sovereignty Evaluation',
    own: /^(?:tri layer )?sovereign(?:ty)? (?:evaluation|tests?)\b/,
    synonyms: /^(?:evaluation|(?:the )?three tests)\b/,
    purpose: 'answer the three sovereignty tests for each contested variable',
    body: [
      '| Variable | Passive store? | Intent lock? | Plain command execution? |',
      '| --- | --- | --- | --- |',
      `| ${['variable', 'yes or no', 'yes or no', 'yes or no'].map(todo).join(' | ')} |`,
    ].join('\n'),
    requiredIf: OPTIONAL,
  },
  {
    id: 'systemic-fragility',
    title: 'Systemic Fragility',
    own: /^systemic fragility\b/,
    synonyms:
      /\bfragil(?:e|ity)\b|^where .{0,30}\b(?:races?|breaks?)\b|^(?:(?:key )?findings|pain points|challenges|race (?:conditions|risks)|races|(?:highest|top|biggest) risks?|risks|weak (?:points|spots))\b/,
    purpose: 'say where races are most likely',
    body: todo('where a race is most likely, the worst first'),
  },
  {
    id: 'redundancy-analysis',
    title: 'Redundancy Analysis',
    own: /^redundancy analysis\b/,
    synonyms:
      /^(?:the )?(?:redundan(?:cy|cies|t)|duplicat(?:ion|es?|ed))\b|^consolidation(?: candidates)?$|^wh(?:at|ich) .{0,30}\b(?:consolidat|deriv|merg)/,
    purpose: 'say which variables can be merged or derived',
    body: `- ${todo('a variable that can be merged with another or derived from it')}`,
  },
  {
    id: 'sovereignty-roadmap',
    title: 'Sovereignty Roadmap',
    own: /^sovereignty road ?map\b/,
    synonyms: /\broad ?map\b|^(?:recommendations?|next steps|(?:remediation|action|migration|fix) plan|remediation)\b/,
    purpose: 'list the steps that give each contested variable one owner',
    body: `1. ${todo('a step that moves logic to a controller, naming the variable')}`,
  },
];
