import { placeholder as todo } from '../../document/placeholders';
import { OPTIONAL, type Field, type Outline } from '../../core/outline';

const WORKSTREAM: Field = {
  id: 'workstream',
  title: 'Workstream',
  synonyms: /^(?:work ?streams?|ws|id|name|track|stream)$/,
  hint: 'a workstream',
};
const DEPENDS: Field = {
  id: 'depends',
  title: 'Depends on',
  synonyms:
    /^(?:(?:can ?not|can t|not) (?:\w+ )?(?:before|until)|(?:only |must |starts? |comes? )?(?:after|follows?)|gated(?: by| on)?|depend\w*(?: upon)?|deps|needs|requires|prereq\w*|preconditions?|blocked (?:by|on)|waits? (?:for|on))$/,
  hint: 'the workstreams that must come first, or none',
};
const UNBLOCKS: Field = { id: 'unblocks', title: 'Unblocks', synonyms: /^(?:blocks|unlocks|enables|before)$/ };

export const ecosystemOutline: Outline = [
  {
    id: 'context',
    title: 'Context',
    synonyms:
      /^(?:context|background|problem(?: statement)?|motivation|why(?: now| this (?:plan|work)(?: exists)?| we(?: are| re) doing this)?|(?:the )?(?:lessons?(?: learn\w+)?|incident|story)|what (?:happened|broke|went wrong)|where this comes from|how we got here)(?: and |$)/,
    purpose: 'give the lesson, its root cause and the locked decisions',
    body: [
      `What broke: ${todo('what really happened')}`,
      '',
      `Root cause: ${todo('why it happened')}`,
      '',
      `Why now: ${todo('why this is due now')}`,
      '',
      `Locked decisions: ${todo('depth, architectural path, what is separate, and what counts as done')}`,
    ].join('\n'),
    fields: [
      { id: 'lesson', title: 'What broke', synonyms: /^(?:(?:the )?(?:lesson|incident)|symptoms?|what happened)$/ },
      {
        id: 'cause',
        title: 'Root cause',
        synonyms:
          /^(?:(?:the |root |underlying )*(?:causes?|problem)|why(?: it \w+)?|origin|diagnosis|what went wrong)$/,
      },
      { id: 'urgency', title: 'Why now' },
      {
        id: 'decisions',
        title: 'Locked decisions',
        synonyms: /^(?!open\b)(?:\w+ ){0,4}(?:decisions?|locked|decided|agreed|settled)(?: \w+){0,3}$/,
      },
    ],
  },
  {
    id: 'ecosystem-map',
    title: 'Ecosystem Map',
    synonyms:
      /^(?:(?:ecosystem|system|repo(?:sitory)?) (?:map|inventory)\b|map of\b|(?:the )?terrain$|repos(?:itories)?$)/,
    purpose: 'list the repositories, installed packages and running services',
    body: `- Repository: ${todo('its name, branch and remote')}. Runs as: ${todo('where its deployed copy runs')}`,
    fields: [
      { id: 'repository', title: 'Repository', synonyms: /^(?:repos?|repositories|component)$/, hint: 'a repository' },
      { id: 'runs', title: 'Runs as', hint: 'where its deployed copy runs' },
    ],
    requiredIf: OPTIONAL,
  },
  {
    id: 'verified-facts',
    title: 'Verified Facts',
    own: /^(?:verified|confirmed) facts\b|^facts (?:\w+ )?(?:verified|plan rests on)\b|^what (?:we|i) (?:have )?(?:verified|confirmed)\b/,
    synonyms:
      /^(?:(?:verified|confirmed|checked|established) (?:\w+ )?(?:facts|truth|claims|findings|analysis)\b|ground truth\b|facts\b|evidence$|what (?:we|i|was|has been|is) (?:have )?(?:verified|confirmed|checked|know))/,
    purpose: 'list the facts that the plan rests on, each with its evidence',
    body: `- ${todo('a fact that you checked yourself')}. Evidence: ${todo('the file and line or the command that shows it')}`,
    fields: [
      { id: 'fact', title: 'Fact', synonyms: /^(?:verified )?(?:facts?|claims?|findings?|statement|assertion)$/ },
      {
        id: 'evidence',
        title: 'Evidence',
        synonyms:
          /^(?:how(?: \w+){0,4}|basis|sources?|proof|method|where|citation|ref(?:erence)?s?|command|checks?|verification|(?:verified|checked|confirmed|seen|shown|established)(?: by| in| at| with| via)?)$|^evidence\b/,
      },
      { id: 'remark', title: 'Impact', synonyms: /^(?:result|verdict|status|reality|why it matters)$/ },
    ],
  },
  {
    id: 'workstreams',
    title: 'Workstreams',
    own: /^work ?streams?\b|^(?:\w+ ){1,2}work ?streams$/,
    synonyms:
      /^(?:ws ?\d+\b|(?:track|stream) (?:\d+|[a-z])\b|tracks$|streams$|(?:the )?work$|work (?:decomposition|breakdown|packages?|(?:by|per) \w+)\b)/,
    purpose: 'split the work by repository, each part with its depth',
    body: [
      `### WS1: ${todo('the first workstream; copy this subsection for each')}`,
      '',
      `- Depth: ${todo('deep or roadmap')}`,
      `- Approach: ${todo('the one that you recommend, and why')}`,
      `- Files: ${todo('those to create or change; for a roadmap, the seam and the phases')}`,
      `- Tests: ${todo('what shows that it works')}`,
    ].join('\n'),
    fields: [
      WORKSTREAM,
      { id: 'repository', title: 'Repo', synonyms: /^repos(?:itory)?$/ },
      { id: 'depth', title: 'Depth', synonyms: /^(?:level(?: of detail)?|detail|tier)$/, hint: 'deep or roadmap' },
      { id: 'files', title: 'Files', hint: 'the files to change' },
      {
        id: 'tests',
        title: 'Tests',
        synonyms:
          /^(?:\w+ )?(?:tests?|tested|testing|checks?|checked|verif\w+|validation|proof|proven?|covered|shown|evidence|acceptance|done when|how (?:will )?we (?:will )?know|qa|ac)(?: \w+){0,3}$/,
        hint: 'what shows that it works',
      },
      { id: 'seam', title: 'Seam', synonyms: /^(?:seams|phases?|insertion point)$/ },
      { ...DEPENDS, hint: undefined },
      UNBLOCKS,
      // The two answers to "Depth", so that `headings` can translate them.
      { id: 'deep', title: 'deep' },
      { id: 'roadmap', title: 'roadmap' },
    ],
  },
  {
    id: 'cross-cutting',
    title: 'Cross-Cutting Concerns',
    own: /^cross ?cutting\b/,
    synonyms:
      /^(?:(?:shared|global|system wide|cross (?:repo|layer|service)) (?:invariants?|concerns|constraints)|(?:the )?invariants?\b|integration points\b|what (?:must|has to) (?:hold|stay|remain)\b)|\b(?:every|all|across(?: the)?) (?:layer|repo|repositor(?:y|ie)|service)s?$/,
    purpose: 'name the invariants and operational steps that touch every layer',
    body: `- Invariant: ${todo('what every layer has to respect')}\n- After each change: ${todo('what has to be redone, such as signing or deploying')}`,
    fields: [
      { id: 'invariant', title: 'Invariant', synonyms: /^(?:invariants|rule)$/ },
      { id: 'chore', title: 'After each change', synonyms: /^operation(?:s|al(?: \w+)?)$/ },
    ],
  },
  {
    id: 'definition-of-done',
    title: 'Definition of Done',
    own: /^definition of done\b|^the (?:\w+ ){0,3}proof$/,
    synonyms:
      /(?:^| )proof$|^(?:proof\b|dod$|done(?: when| means| criteria)?$|(?:success|acceptance|exit|completion) criteria\b|(?:how|when) (?:we|do we) (?:will )?(?:know|are done)\b|what done (?:means|looks like))/,
    purpose: 'give an end-to-end proof that anyone can run again, with its budget',
    body: [
      `Command: ${todo('what proves it end to end, and what it prints')}`,
      '',
      `Budget: ${todo('time and number of runs')}`,
    ].join('\n'),
    fields: [
      { id: 'command', title: 'Command' },
      {
        id: 'budget',
        title: 'Budget',
        synonyms: /^(?:\w+ )?(?:budget|time(?: ?box)?|limit|duration|allowance|wall clock|effort|cost)$/,
      },
    ],
  },
  {
    id: 'build-sequence',
    title: 'Build Sequence',
    own: /^build (?:sequence\b|order$)/,
    synonyms:
      /^(?:(?:build|execution|implementation|migration|rollout|delivery|landing) (?:sequence|order(?:ing)?)\b|sequenc(?:e|ing)\b|order of \w+|order(?:ing)?$|phasing$|waves$|rollout(?: plan)?$)/,
    purpose: 'order the workstreams, the least breaking first',
    body: `1. ${todo('the first workstream')}. Depends on: ${todo('what must come first, or none')}`,
    fields: [
      WORKSTREAM,
      DEPENDS,
      UNBLOCKS,
      { id: 'remark', title: 'Why', synonyms: /^(?:reason|rationale|remarks?|notes?|comments?|risks?|gate|exit)\b/ },
    ],
  },
  {
    id: 'verification',
    title: 'Verification',
    synonyms:
      /^(?:verification|validation|test(?:s|ing)?)(?: and | plan| strategy| steps| gates| matrix| approach| risks|$)|^how (?:we (?:will )?|it (?:is|will be) )(?:verif|test|check)|^checks(?: and |$)/,
    purpose: 'list the unit tests, the checks on the real system and the cutover gates',
    body: [
      `- Unit tests: ${todo('what runs without the real system')}`,
      `- In the loop: ${todo('what is checked on the real system')}`,
      `- Cutover gate: ${todo('what has to hold before the switch')}`,
    ].join('\n'),
    fields: [
      { id: 'unit', title: 'Unit tests', synonyms: /^(?:unit|isolated)$/ },
      { id: 'loop', title: 'In the loop', synonyms: /^in loop$/ },
      { id: 'gate', title: 'Cutover gate', synonyms: /^(?:gates?|cutover|go ahead)$/ },
    ],
  },
  {
    id: 'risks',
    title: 'Open Questions and Risks',
    synonyms:
      /^(?:(?:top|key|known|main|open|remaining|unresolved|outstanding) )?(?:risks?|questions|unknowns|assumptions)\b|^open (?:decisions|issues|points|items)\b|^what (?:could|can|might) go wrong/,
    purpose: 'list the assumptions to confirm early',
    body: `- ${todo('an assumption to confirm early, and how')}`,
  },
  {
    id: 'advisor-review',
    title: 'Advisor Review',
    synonyms:
      /^(?:advis[oe]r|independent review|(?:plan|peer|external) review|review(?: notes| record)?$|second opinion)/,
    purpose: 'record what an independent reviewer found',
    body: `Reviewer: ${todo('who read the plan afresh')}. Found: ${todo('what they found, and what changed')}`,
    fields: [
      { id: 'reviewer', title: 'Reviewer', synonyms: /^(?:reviewed by|advis[oe]r)$/ },
      { id: 'found', title: 'Found' },
    ],
    requiredIf: OPTIONAL,
  },
];
