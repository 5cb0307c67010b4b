import type { History } from './history';
import type { SymbolIndex } from './symbols';
import type { Work } from './work';

/** What a host gathers for one plan between parsing and checking. From then on, each port answers synchronously. */
export interface Ports {
  readonly history: History;
  readonly symbols: SymbolIndex;
  /** Only when the work is compared with the plan. */
  readonly work: Work;
}

/** A port's answer when it cannot be had. */
export interface Unknown {
  /** The reason, as in `Skipped`. */
  readonly unknown: string;
}

/** A port is absent if the plan has no need of it, or if it is unknown. */
export interface Gathered extends Partial<Ports> {
  /** Why a port is unknown. The runner tells this of each rule that `needs` the port. */
  readonly unknown?: Readonly<Partial<Record<keyof Ports, string>>>;
}
