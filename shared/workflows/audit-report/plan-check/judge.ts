// Finds the variable and the component that a claim speaks of, and who else writes it.
import { coreOf, isSubset, termSet, termsOf } from '../../../language/terms';
import { baseName } from '../../../base/paths';
import { isInbound } from '../../../code/audit/result/writers';
import type { AuditResult, Container, Endpoint, Variable, Writer } from '../../../code/audit/types';
import { distinct } from '../../../base/markdown';
import { isHelper, isSetter } from '../rows';
import type { Claim } from './claims';

export type Judgement =
  | { readonly verdict: 'unsure'; readonly reason: string }
  | { readonly verdict: 'holds' }
  | {
      readonly verdict: 'broken';
      readonly variable: Variable;
      readonly rivals: readonly Endpoint[];
      readonly own: readonly Endpoint[];
    };

const STATE_FILLER = termSet('state value flag field variable current authoritative canonical');
const PARTY_FILLER = termSet('create make class component module hook function itself');

const stateTerms = (name: string): readonly string[] => coreOf(termsOf(name), STATE_FILLER);
const partyTerms = (name: string): readonly string[] => coreOf(termsOf(name), PARTY_FILLER);
const isSame = (a: readonly string[], b: readonly string[]): boolean => a.length > 0 && a.join() === b.join();
const unsure = (reason: string): Judgement => ({ verdict: 'unsure', reason });

export class Code {
  private readonly variables: readonly { variable: Variable; name: readonly string[]; holder: readonly string[] }[];
  private readonly parties: ReadonlySet<string>;

  constructor(private readonly result: AuditResult) {
    this.variables = result.variables.map((variable) => ({
      variable,
      name: stateTerms(variable.name),
      holder: termsOf(variable.container),
    }));
    const names = result.variables.flatMap(({ container, owners, writers }) => [
      container,
      ...owners,
      ...writers.flatMap(({ callers }) => callers.map(({ owner }) => owner)),
    ]);
    this.parties = new Set(distinct(names).map((name) => partyTerms(name).join()));
  }

  judge(claim: Claim): Judgement {
    if (claim.limit) return unsure(claim.limit);
    const named = this.variablesNamed(claim.state);
    if (named.length === 0) return unsure('the audit found no variable of that name');
    const seen = named.map((variable) => this.withCallers(claim, variable));
    const written = seen.filter(
      (variable) => ownWrites(claim.owner, variable).length > 0 || isCalled(claim.owner, variable.container),
    );
    const [variable, ...others] = written.length > 0 ? written : seen;
    if (!variable || others.length > 0) return unsure('several variables have that name');
    if (written.length === 0 && !this.isSurelyMeant(claim, variable) && !this.writesBeside(claim, variable))
      return unsure('the audit found no component of that name that writes it');
    return judgeWrites(claim, variable, this.result.containers[variable.containerIndex]);
  }

  /** Whoever calls a store's setter writes, unless the store itself is the owner: then they send it commands. */
  private withCallers({ owner }: Claim, variable: Variable): Variable {
    const isStore = this.result.containers[variable.containerIndex]?.layer === 'store';
    const isOwner =
      isCalled(owner, variable.container) || ownWrites(owner, variable).some((own) => isSetter(own, variable));
    if (!isStore || isOwner) return variable;
    const writers = variable.writers.flatMap((writer) =>
      writer.callers.length > 0 ? writer.callers.map((caller) => ({ ...writer, ...caller })) : writer,
    );
    return { ...variable, writers };
  }

  /** "The game clock" is `gameClock`, or the `clock` of `GameStore`. "The clock" is only `clock`. */
  private variablesNamed(phrase: string): Variable[] {
    const terms = stateTerms(phrase);
    const matches = this.variables.filter(
      ({ name, holder }) => name.length > 0 && isSubset(name, terms) && isSubset(terms, [...name, ...holder]),
    );
    const exact = matches.filter(({ variable: { container, name } }) => phrase === `${container}.${name}`);
    return (exact.length > 0 ? exact : matches).map(({ variable }) => variable);
  }

  /** An owner that never writes may keep the original elsewhere, and a one-word name may be a coincidence. */
  private isSurelyMeant({ owner, state }: Claim, { mirrored }: Variable): boolean {
    return !mirrored && stateTerms(state).length > 1 && this.parties.has(partyTerms(owner).join());
  }

  /**
   * The plan spells the name as the code does, and its owner writes other fields of the same container. Writes from
   * messages alone may only mirror what that owner keeps elsewhere.
   */
  private writesBeside(claim: Claim, { name, container, containerIndex, writers }: Variable): boolean {
    if (![name, `${container}.${name}`].includes(claim.state) || writers.every(isInbound)) return false;
    return this.result.variables.some(
      (other) =>
        other.containerIndex === containerIndex && ownWrites(claim.owner, this.withCallers(claim, other)).length > 0,
    );
  }
}

const isCalled = (party: string, name: string): boolean => isSame(partyTerms(party), partyTerms(name));

/** By the component's name or its file's; failing that, "the controller" is the one controller among the writers. */
function ownWrites(party: string, { writers }: Variable): Writer[] {
  const exact = writers.filter(({ owner, file }) =>
    [owner, file, baseName(file), baseName(file).replace(/\.\w+$/, '')].some((name) => isCalled(party, name)),
  );
  if (exact.length > 0) return exact;
  const short = partyTerms(party);
  const longer = writers.filter(({ owner }) => isSame(short, partyTerms(owner).slice(-short.length)));
  return distinct(longer.map(({ owner }) => owner)).length === 1 ? longer : [];
}

/** A constant that holds defaults is no party. */
const CONSTANT = /^[A-Z\d]+(?:_[A-Z\d]+)+$/;

function judgeWrites(claim: Claim, variable: Variable, container: Container | undefined): Judgement {
  const own = ownWrites(claim.owner, variable);
  const allowed = [...own, ...claim.excused.flatMap((party) => ownWrites(party, variable))];
  const isInside = (writer: Writer): boolean => isSetter(writer, variable);
  const isHolder = isCalled(claim.owner, variable.container) || (own.length > 0 && own.every(isInside));
  const others = variable.writers.filter(
    (writer) =>
      !allowed.includes(writer) &&
      !CONSTANT.test(writer.owner) &&
      !(isHolder && isInside(writer)) &&
      !(isHelper(writer) && own.some(({ file }) => file === writer.file)),
  );
  if (others.length === 0) return { verdict: 'holds' };
  if (isHolder && container?.layer === 'store' && !claim.saysWriter)
    return unsure('a store that "owns" a value may only hold it for others to write');
  const rivals = others.filter((writer) => !isInside(writer) && !writer.snapshot);
  if (rivals.length > 0) return { verdict: 'broken', variable, rivals, own };
  return unsure(
    others.some(isInside)
      ? 'it is written through a setter whose callers the audit could not find'
      : 'the other writes replace a whole object, which may not hold it',
  );
}
