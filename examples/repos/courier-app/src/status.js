export function lockerStatus(reply) {
  return reply.status === 'ok' ? 'Ready' : 'Out of order';
}
