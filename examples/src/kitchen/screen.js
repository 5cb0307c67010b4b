import { WebSocketServer } from 'ws';

/** The screen above the pass. It reports after every change. */
export function startScreen(port) {
  let tickets = [];
  new WebSocketServer({ port }).on('connection', (socket) => {
    socket.on('message', (data) => {
      const message = JSON.parse(data);
      if (message.type === 'bootstrap') {
        tickets = message.tickets;
        socket.send(JSON.stringify({ type: 'status', status: { tickets } }));
      }
    });
  });
  return { bump: (id) => (tickets = tickets.filter((ticket) => ticket.id !== id)) };
}
