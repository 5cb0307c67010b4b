/** A plan with two workstreams and the given build steps, for the rules' examples. */
export function sequenced(...steps: readonly string[]): string {
  const list = steps.map((step, index) => `${index + 1}. ${step}\n`).join('');
  return `## Workstreams\n\n### WS1: Clock\n\n### WS2: Courier app\n\n## Build sequence\n\n${list}`;
}
