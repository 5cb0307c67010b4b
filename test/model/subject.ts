/** The real code that the schedules drive. It is bundled anew, with one rule removed, for each weakened variant. */

export { PageLink } from '../../extension/sync/link';
export { DocumentQueue } from '../../extension/sync/queue';
export { Controller } from '../../webview/sync/controller';
