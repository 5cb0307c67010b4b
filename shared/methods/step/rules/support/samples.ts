/** Small plans for the rules' examples. */

export const MISSION =
  '<mission>\nRetire the fax gateway. `npm test` must end with 0 errors and 0 warnings.\n</mission>\n';

export const CHECK = '- [ ] `npm test` → 0 errors / 0 warnings';

export interface BlockSample {
  readonly id?: string;
  readonly intro?: string;
  readonly actions?: string;
  readonly success?: string;
}

export function sampleBlock(sample: BlockSample = {}): string {
  const { id = '01-drop-fax', intro = 'No preconditions.', actions = '- action: Delete src/fax.js' } = sample;
  const list = actions.includes('- test:') ? 'red' : 'actions';
  return [
    `<block id="${id}">`,
    `<intro>${intro}</intro>`,
    `<${list}>\n${actions}\n</${list}>`,
    `<success>\n${sample.success ?? CHECK}\n</success>`,
    '</block>\n',
  ].join('\n');
}

export function samplePlan(...blocks: readonly BlockSample[]): string {
  return [MISSION, ...(blocks.length > 0 ? blocks : [{}]).map(sampleBlock)].join('\n');
}

export function sampleIndex(list: string): string {
  return `${MISSION}\n<files>\n${list}\n</files>\n`;
}
