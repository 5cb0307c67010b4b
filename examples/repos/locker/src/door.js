import { isValid } from '../../code-kit/src/codes.js';

export function tryOpen(locker, code) {
  return isValid(code, locker.clock()) ? 'opened' : 'refused';
}
