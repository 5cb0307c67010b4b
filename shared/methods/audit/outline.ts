import { OPTIONAL, type Field, type Outline } from '../../core/outline';
import { noted } from '../../core/outline-template';
import { placeholder as todo } from '../../document/placeholders';

const VARIABLE: Field = {
  id: 'variable',
  title: 'Variable',
  synonyms:
    /^(?:\w+ |piece of )?(?:var(?:iable)?s?|state|fields?|propert(?:y|ies)|name|atom|datum|data|item|key|slice)(?: name| s)?$/,
  hint: 'a variable',
};
const CONTAINERS: readonly Field[] = [
  { id: 'container', title: 'Container', hint: 'a store, controller or engine' },
  { id: 'file', title: 'File', hint: 'where it is' },
  { id: 'leak', title: 'Logic leak', hint: 'what it decides, if it is a store' },
];
/** The first that matches decides, so "Duplication risk" is redundancy and "Where it breaks" is risk. */
export const MATRIX: readonly Field[] = [
  VARIABLE,
  {
    id: 'future',
    title: 'Proposed owner',
    synonyms: /^(?:new|should)\b|^(?!current).*\b(?:proposed|target|future|intended|recommended|desired)\b/,
  },
  {
    id: 'rivals',
    title: 'Other writers',
    synonyms: /^(?:(?:other|competing|rival|second\w*|additional) (?:writer|owner)|also (?:written|set) by)/,
  },
  {
    id: 'owner',
    title: 'Current Owner',
    synonyms:
      /^(?:\w+ )?(?:own(?:ers?|ed|s|ership)|writers?|authority|ssot|holders?)\b(?! (?:logic|code|site))|^who\b|\b(?<!read |used |consumed )by$|^source of truth|^sovereign$/,
    hint: 'who writes it',
  },
  {
    id: 'location',
    title: 'Logic Location',
    synonyms: /^(?!.*(?:leak|wrong|break|fork|redundan))(?:.* )?(?:locations?|logic|code|sites?|files?|where|in|at)\b/,
    hint: 'the file and line of its logic',
  },
  {
    id: 'redundancy',
    title: 'Redundancy',
    synonyms: /redundan|duplica|\b(?:cop(?:y|ies|ied)|derived|mirrored|overlap\w*|twice|more than once)\b/,
    hint: 'whether it has a second copy',
  },
  {
    id: 'risk',
    title: 'Risk',
    synonyms: /\b(?:risk|hazard|danger|impact|failure|symptom|consequence|severity|wrong|break|fork|happen)/,
    hint: 'what can go wrong',
  },
];
/** The patterns also find each test in a sentence. */
export const TESTS = [
  {
    id: 'passive',
    title: 'Passive store?',
    synonyms: /\b(?:passiv|bucket|logic leak|(?:only|just) hold|holds? (?:only )?data)/,
    hint: 'yes or no',
  },
  { id: 'lock', title: 'Intent lock?', synonyms: /\b(?:intent|latch|lock)/, hint: 'yes or no' },
  {
    id: 'commands',
    title: 'Plain command execution?',
    synonyms: /\b(?:command|exec|world state|obey|blind)/,
    hint: 'yes or no',
  },
] as const;
const VERDICTS: readonly Field[] = [
  VARIABLE,
  { id: 'verdict', title: 'Merge or derive', hint: 'which copy stays, or what it follows from' },
];
const STEPS: readonly Field[] = [
  { id: 'step', title: 'Step', hint: 'what moves to a controller, or which copy goes' },
  VARIABLE,
  {
    id: 'owner',
    title: 'New owner',
    synonyms: /^(?:(?:target|proposed|sovereign|future|sole|single) (?:owner|writer)|owner after)/,
    hint: 'its one writer afterwards',
  },
  {
    id: 'today',
    title: 'Today',
    synonyms: /^(?:now|current(?:ly)?|before|from|as is|problem|issue|finding|symptom)\b/,
  },
  { id: 'to', title: 'Moves to', synonyms: /^(?:(?:move )?to|destination|new home)$/ },
];

export const auditOutline: Outline = [
  {
    id: 'discovery',
    title: 'Artifact Discovery',
    own: /^art[ie]fact discovery\b/,
    synonyms: /^(?:discovery|state containers|containers)\b/,
    purpose: 'list the stores, controllers and engines that hold state',
    ...noted(CONTAINERS),
    requiredIf: OPTIONAL,
  },
  {
    id: 'conflict-matrix',
    title: 'Conflict Matrix',
    own: /^(?:the )?(?:conflict matrix|truth map)\b/,
    synonyms: /^(?:(?:state|ownership|authority|variable) (?:matrix|inventory|table|map)\b|matrix$|inventory$)/,
    purpose: 'give each state variable a row with its owner',
    ...noted(MATRIX),
  },
  {
    id: 'sovereignty-evaluation',
    title: 'Sovereignty Evaluation',
    own: /^(?:tri layer )?sovereign(?:ty)? (?:evaluation|tests?)\b/,
    synonyms: /^(?:evaluation|(?:the )?three tests)\b/,
    purpose: 'answer the three sovereignty tests for each contested variable',
    ...noted([VARIABLE, ...TESTS]),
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
    ...noted(VERDICTS),
    mayNotApply: true,
  },
  {
    id: 'sovereignty-roadmap',
    title: 'Sovereignty Roadmap',
    own: /^sovereignty road ?map\b/,
    synonyms: /\broad ?map\b|^(?:recommendations?|next steps|(?:remediation|action|migration|fix) plan|remediation)\b/,
    purpose: 'list the steps that give each contested variable one owner',
    ...noted(STEPS),
  },
];
