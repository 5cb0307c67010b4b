/** The screen above the pass. It reports after every change. */
export function createScreen(link) {
  let tickets = [];
  link.onMessage((message) => {
    if (message.type === 'bootstrap') tickets = message.tickets;
    if (message.type === 'add') tickets = [...tickets, message.ticket];
    if (message.type === 'bump') tickets = tickets.filter(({ id }) => id !== message.id);
    link.send({ type: 'status', tickets });
  });
}
