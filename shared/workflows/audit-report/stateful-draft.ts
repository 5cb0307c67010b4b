// A stateful plan that starts from what the code does. What code cannot tell stays a placeholder.
import { domainKey } from '../../methods/stateful/facts/names';
import { statefulOutline } from '../../methods/stateful/outline';
import { placeholder } from '../../document/placeholders';
import { counted, listed } from '../../base/quote';
import type { AuditResult, Effect, Variable } from '../../code/audit/types';
import { blocks, bullets, distinct, type Link, linksFrom, some, table, shortCode } from '../../base/markdown';
import { type Row, rowsOf, tellingWriters } from './rows';
import { statefulTemplate } from '../../methods/stateful/method';

const MAX_NAMES = 4;
const MAX_EFFECTS = 20;

/** `root` is as for `linksFrom`. */
export function statefulDraft(result: AuditResult, root = ''): string {
  const link = linksFrom(root);
  const bodies: Record<string, string | undefined> = {
    ownership: ownershipModel(result, link),
    'effect-audit': effectAudit(result, link),
  };
  return statefulOutline.reduce(
    (draft, { id, body }) => draft.replace(body, () => bodies[id] ?? body),
    statefulTemplate.write(),
  );
}

const namesOf = (names: readonly string[]): string =>
  some(
    distinct(names).map((name) => shortCode(name)),
    MAX_NAMES,
  );
/** Without "and 3 more", which would be read as the name of further state. */
const stateOf = (variables: readonly Variable[]): string =>
  listed(variables.slice(0, MAX_NAMES).map(({ container, name }) => shortCode(`${container}.${name}`)));
/** A placeholder's hint is plain text without brackets. */
const hinted = (names: readonly string[]): string =>
  some(
    names.map((name) => name.slice(0, 40).replace(/[^\p{L}\p{N}-]/gu, ' ')),
    MAX_NAMES,
  );
const isMirror = ({ mirrored, sources }: Variable): boolean =>
  mirrored && sources.every(({ kind }) => kind === 'message' || kind === 'reply');

function ownershipModel(result: AuditResult, link: Link): string | undefined {
  const rows = rowsOf(result);
  if (rows.length === 0) return undefined;
  // What a host writes on a view's message is a command carried out, and no mirror.
  const mirrors = rows.filter(({ variables: [first] }) => first.side === 'view' && isMirror(first));
  const owned = rows.filter((row) => !mirrors.includes(row));
  const left = result.variables.length - rows.flatMap(({ variables }) => variables.slice(0, MAX_NAMES)).length;
  const settled = owned.filter((row) => !choiceFor(row, owned));
  const places = ({ writers }: Row): string => some(tellingWriters(writers).map(link), 3);
  const cells = (row: Row): string[] => [stateOf(row.variables), namesOf(row.variables[0].owners), places(row)];
  const open = owned.flatMap((row) => {
    const choice = choiceFor(row, owned);
    return choice ? `${stateOf(row.variables)}: ${placeholder(choice)}. See ${places(row)}.` : [];
  });
  return blocks(
    settled.length > 0 && table(['State', 'Steady-state owner', 'Code'], settled.map(cells)),
    bullets([...open, ...roles(result, mirrors)]),
    left > 0 && `This draft leaves out ${counted(left, 'further variable')}.`,
  );
}

/** What the author must decide before a row can have an owner. */
function choiceFor(row: Row, rows: readonly Row[]): string | undefined {
  const [{ owners, risk }] = row.variables;
  if (owners.length > 1) return `choose one writer; the code has ${hinted(owners)}`;
  if (risk === 'high') return `choose which cause may write; the audit traced a fault in ${hinted(owners)}`;
  const keys = keysOf(row);
  const rival = rows.find(
    (other) => other.variables[0].owners[0] !== owners[0] && keysOf(other).some((key) => keys.includes(key)),
  );
  return rival && `choose the original; ${hinted([...owners, ...rival.variables[0].owners])} write state of this name`;
}

/** Names with the same key would be read as one piece of state. */
function keysOf({ variables }: Row): string[] {
  return variables.slice(0, MAX_NAMES).map(({ container, name }) => domainKey({ text: `${container}.${name}` }));
}

function roles({ effects, channels, containers }: AuditResult, mirrors: readonly Row[]): string[] {
  const starters = effects.filter(({ startUp }) => startUp).map(({ owner }) => owner);
  const writers = new Set(containers.map(({ name }) => name));
  const senders = channels
    .filter(({ from }) => from === 'view')
    .flatMap(({ messages }) => messages.flatMap(({ sends }) => sends.map(({ owner }) => owner)))
    .filter((owner) => !writers.has(owner));
  const caches = containers.filter(({ layer, kind }) => layer === 'storage' && kind !== 'vscode-settings');
  const role = (label: string, names: readonly string[], hint: string): string =>
    `${label}: ${
      names.length > 0
        ? listed(
            distinct(names)
              .slice(0, MAX_NAMES)
              .map((name) => shortCode(name)),
          )
        : placeholder(hint)
    }`;
  const mirroring = mirrors.map(
    ({ variables }) => `Mirror-only: ${shortCode(variables[0].container)} mirrors ${stateOf(variables)}.`,
  );
  return [
    role('Startup owner', starters, 'who creates or resets the state'),
    ...(mirroring.length > 0 ? mirroring : [role('Mirror-only', [], 'who reads a copy and never writes')]),
    role('Command-only', senders, 'who asks for changes and holds no state'),
    role(
      'Cache-only',
      caches.map(({ name }) => name),
      'who keeps a payload for later',
    ),
  ];
}

const onMirror = ({ dependencies }: Effect): boolean => dependencies.some(({ mirrored }) => mirrored);
const weightOf = (effect: Effect): number =>
  Number(effect.startUp) * 4 + Number(onMirror(effect)) * 2 + Number(effect.sends.length > 0);

function effectAudit({ effects }: AuditResult, link: Link): string | undefined {
  if (effects.length === 0) return undefined;
  const shown = effects.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, MAX_EFFECTS);
  const cells = (effect: Effect): string[] => [
    `${shortCode(effect.owner)}, ${link(effect)}`,
    deedsOf(effect),
    dependenciesOf(effect),
    policyOf(effect),
  ];
  return blocks(
    table(['Effect', 'What it does', 'Depends on', 'Policy'], shown.map(cells)),
    effects.length > shown.length &&
      `This draft leaves out ${counted(effects.length - shown.length, 'further effect')}.`,
  );
}

function deedsOf({ startUp, sends, writes }: Effect): string {
  const deeds = [
    startUp && 'starts up',
    sends.length > 0 && `sends ${namesOf(sends)}`,
    writes.length > 0 && `writes ${namesOf(writes)}`,
  ];
  return deeds.filter(Boolean).join('; ') || 'connects';
}

function dependenciesOf({ runs, dependencies }: Effect): string {
  if (runs === 'every-render') return 'every render';
  const names = dependencies.map(({ name, mirrored }) => `${shortCode(name)}${mirrored ? ' (mirrored)' : ''}`);
  return names.join(', ') || 'nothing';
}

function policyOf(effect: Effect): string {
  if (effect.runs === 'once') return 'Mode-entry only';
  if (effect.startUp) return 'Must not depend on mirrored state';
  return onMirror(effect) && effect.sends.length === 0
    ? 'May depend on mirrored state'
    : placeholder('whether a report from the owner may run it again');
}
