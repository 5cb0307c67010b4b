export function heartbeat(lockerId) {
  return { lockerId, status: 'ok' };
}
