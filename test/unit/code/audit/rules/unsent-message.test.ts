import { expect, it } from 'vitest';
import { audit } from '../audit';

const sample = {
  'server/main.ts': `import { Server } from 'socket.io';
    new Server(80).on('connection', (socket) => { socket.emit('opened', 1); socket.emit('closed', 1); });`,
  'client/link.ts': `import EventEmitter from 'node:events';
    import { io } from 'socket.io-client';
    export class Link {
      readonly signals = new EventEmitter();
      private socket = io(url);
      start() {
        this.socket.on('connect', () => this.signals.emit('online'));
        this.socket.on('opened', () => this.signals.emit('opened'));
        this.socket.on('closed', () => this.signals.emit('closed'));
        this.socket.on('renamed', () => this.signals.emit('closed'));
      }
    }`,
  'client/badge.ts': `import { Link } from './link';
    export class Badge {
      constructor(private readonly ws: Link) {
        this.ws.signals.on('online', () => draw());
        this.ws.signals.on('opened', () => draw());
      }
    }`,
};

it('does not take an emitter of another file for the socket beside it', () => {
  const unsent = audit(sample).findings.filter(({ rule }) => rule === 'source/unsent-message');
  expect(unsent.map(({ message }) => message.split(' ')[0])).toEqual(['"renamed"']);
});
