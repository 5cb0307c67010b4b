/** The real code that the schedules drive. It is bundled anew, with one rule removed, for each weakened variant. */

export { DiskSync } from '../../extension/sync/disk';
export { PageLink } from '../../extension/sync/link';
export { DocumentQueue } from '../../extension/sync/queue';
export { Controller } from '../../webview/sync/controller';
