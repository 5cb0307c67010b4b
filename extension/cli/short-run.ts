// V8 is tuned for programs that run for long, and a command ends within seconds.
import v8 from 'node:v8';

/** V8 complains of a flag that it does not know, so each goes only to the versions that are known to have it. */
function setFlag(versions: RegExp, flag: string): void {
  if (versions.test(process.versions.v8)) v8.setFlagsFromString(flag);
}

const NODE_20 = /^11\.3\./;
const NODE_20_TO_24 = /^1[1-3]\./;

export function tuneForCheck(): void {
  // The bytecode of each pattern would be polished, to run once before the pattern is compiled again.
  setFlag(NODE_20_TO_24, '--no-regexp-peephole-optimization');
  // In a check of a hundred plans, half the processor time would go into optimising code that hardly runs again.
  setFlag(NODE_20, '--interrupt-budget=1000000');
  // With memory to spare, the heap would grow to four times what is in use before it is next collected.
  setFlag(NODE_20_TO_24, '--heap-growing-percent=50');
  // A grammar's lexer is one huge function, which takes longer to optimise than a few files take to parse.
  setFlag(NODE_20_TO_24, '--wasm-tiering-budget=2000000000');
}

export function tuneForAudit(): void {
  // Each stage runs once. With less inlining, its optimised code is ready before the stage is over.
  setFlag(NODE_20, '--max-inlined-bytecode-size-cumulative=200');
}
