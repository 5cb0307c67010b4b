import type { Host } from '../core/host';

export function register(_host: Host): void {}
