export function printPostcard(member, text) {
  return { channel: 'post', to: member.address, text };
}
