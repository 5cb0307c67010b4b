import { store } from './store.js';

export function connect(socket) {
  socket.on('report', ({ target, mode }) => store.patch({ target, mode }));
  return { send: (command) => socket.emit('command', command) };
}
