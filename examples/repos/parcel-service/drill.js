import { issue } from '../code-kit/src/codes.js';
import { tryOpen } from '../locker/src/door.js';

const HOUR_MS = 3_600_000;
const fastLocker = { clock: () => Date.now() + HOUR_MS };

console.log(tryOpen(fastLocker, issue('P-1', Date.now())));
