import { parentPort, workerData } from 'node:worker_threads';
import type { Environment, Reply, Request } from './messages';
import { services } from './services';
import { type Service, Session } from './session';
import { loadRules } from '../../shared/engine/load';

const session = new Session(workerData as Environment);
const reply = (message: Reply): void => parentPort?.postMessage(message);

async function serve({ id, method, args }: Request): Promise<void> {
  try {
    const service = (services as Record<string, Service | undefined>)[method];
    if (!service) throw new Error(`The worker has no service "${method}"`);
    const value = await service(session, args as never, (progress) => reply({ id, type: 'progress', progress }));
    reply({ id, type: 'result', value });
  } catch (error) {
    const { message = String(error), stack } = error as Partial<Error>;
    reply({ id, type: 'error', message, stack });
  }
}

// Requests wait in the port until it has a listener.
void loadRules().then(() => parentPort?.on('message', (request: Request) => void serve(request)));
