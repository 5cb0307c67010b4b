import { wordSet } from './words';

/** What a verb does. The classes are as coarse as the methods' own distinctions; for a finer one, test its base form. */
export type VerbClass =
  | 'be'
  | 'own'
  | 'write'
  | 'create'
  | 'reset'
  | 'read'
  | 'ask'
  | 'send'
  | 'replay'
  | 'keep'
  | 'cause'
  | 'depend'
  | 'hand'
  | 'ignore'
  | 'have'
  | 'remove'
  | 'check'
  | 'suppose'
  | 'fail'
  | 'need'
  | 'other';

const BASE_FORMS: Readonly<Record<Exclude<VerbClass, 'be'>, string>> = {
  own: 'own co-own belong',
  write: `write rewrite overwrite mutate update correct set adjust modify change edit patch advance increment decrement
    override amend alter assign commit refresh replace compute recompute recalculate maintain control decide manage append insert
    delete reorder nudge rewind bump`,
  create: `create build initialize initialise seed load hydrate bootstrap start open construct provision assemble populate
    reinitialize reinitialise re-initialize re-initialise re-bootstrap rebootstrap reseed re-seed rehydrate restart`,
  reset: 'reset clear wipe recreate rebuild reload remount',
  read: 'read mirror display show render observe subscribe follow watch receive consume reflect draw repaint redraw re-render',
  ask: 'ask request command propose submit issue',
  send: 'send emit post dispatch push publish transmit broadcast forward deliver upload',
  replay: 'replay resend re-send retransmit redeliver',
  keep: 'cache keep hold store retain buffer persist save remember record queue',
  cause: 'cause trigger retrigger re-trigger produce lead result fire invoke provoke prompt initiate re-enter drive',
  depend: 'depend rerun re-run run react list key use take listen include',
  hand: 'hand pass move transfer become',
  ignore: 'ignore drop reject discard refuse',
  have: 'have contain lack',
  remove: 'remove uninstall retire strip purge prune disable suppress skip silence',
  check: 'check verify confirm assert expect ensure validate prove test inspect measure review approve',
  suppose: 'assume believe think guess suppose seem appear say claim hope',
  fail: 'fail break crash throw lose miss',
  need: 'need require wait precede',
  other: `affect touch reach carry apply stay remain recover restore share allow permit forbid leave get make go kick hang
    add rename install upgrade migrate convert split merge extract copy deploy ship release enable configure generate
    regenerate implement introduce expose return accept exit print find give bring put stop begin finish happen occur
    arrive exist work handle treat call compile succeed match differ derive consolidate switch connect reconnect
    disconnect reopen close choose know mean prevent provide resolve serve sign fix improve clean tidy refactor
    calculate clamp arbitrate reconcile determine detect enforce pick lift hoist relocate centralize centralise extend gain`,
};
const IRREGULAR: Readonly<Record<string, string>> = {
  written: 'write',
  rewritten: 'rewrite',
  overwritten: 'overwrite',
  overridden: 'override',
  built: 'build',
  rebuilt: 'rebuild',
  sent: 'send',
  resent: 'resend',
  're-sent': 're-send',
  kept: 'keep',
  held: 'hold',
  shown: 'show',
  drawn: 'draw',
  driven: 'drive',
  taken: 'take',
  forbidden: 'forbid',
  ...Object.fromEntries(
    `wrote:write overwrote:overwrite took:take drew:draw drove:drive ran:run led:lead became:become had:have
    broke:break broken:break threw:throw thrown:throw lost:lose said:say thought:think left:leave got:get made:make
    went:go found:find gave:give given:give brought:bring began:begin chose:choose chosen:choose knew:know meant:mean`
      .split(/\s+/)
      .map((pair) => pair.split(':') as [string, string]),
  ),
};

export interface VerbForm {
  readonly base: string;
  readonly verb: VerbClass;
  readonly form: 'base' | 'singular' | 'participle';
}

function inflections(base: string, verb: VerbClass): [string, VerbForm][] {
  const root = base.replace(/(?<=[^aeiou])y$/, 'i');
  const singular = base === 'have' ? 'has' : root !== base || /(?:s|sh|ch|o)$/.test(base) ? `${root}es` : `${base}s`;
  const irregular = Object.keys(IRREGULAR).filter((form) => IRREGULAR[form] === base);
  const participles = [`${root.replace(/e$/, '')}ed`, `${base}${base.at(-1)}ed`, ...irregular];
  return [
    [base, { base, verb, form: 'base' }],
    [singular, { base, verb, form: 'singular' }],
    ...participles.map((word): [string, VerbForm] => [word, { base, verb, form: 'participle' }]),
  ];
}

export const VERB_FORMS: ReadonlyMap<string, VerbForm> = new Map(
  (Object.entries(BASE_FORMS) as [VerbClass, string][]).flatMap(([verb, bases]) =>
    bases.split(/\s+/).flatMap((base) => inflections(base, verb)),
  ),
);

/** A verb's forms in the present, listed or not: "drop", "drops" and "dropping". */
export function presentFormsOf(base: string): string[] {
  const [, singular] = inflections(base, 'other').map(([word]) => word);
  return [base, singular ?? base, `${base.replace(/e$/, '')}ing`, `${base}${base.at(-1)}ing`];
}

/** The verb of "writing" or "resetting". */
export function gerundOf(word: string): VerbForm | undefined {
  const root = word.endsWith('ing') ? word.slice(0, -3) : '';
  return [root, `${root}e`, root.slice(0, -1)]
    .map((base) => VERB_FORMS.get(base))
    .find((form) => form?.form === 'base');
}

/** Verbs that plans use as nouns just as often: "status updates", "the display". */
export const ALSO_NOUNS =
  wordSet(`write update set change edit patch commit refresh control load bootstrap start restart
  reset reload read mirror display render request command issue post push broadcast replay cache store buffer record
  queue result trigger run list key use hand pass move transfer drop share seed build repaint redraw override prompt
  watch save touch increment remount drive nudge rewind bump dispatch upload check test review measure
  claim guess hope break crash miss need wait skip silence strip install upgrade split merge copy deploy release return
  exit print stop finish work handle call match switch connect reconnect disconnect close sign fix clean refactor`);
