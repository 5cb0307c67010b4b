export { buildSequenceOf } from './sequence';
export type * from './types';
export { workstreamsOf } from './workstreams';
