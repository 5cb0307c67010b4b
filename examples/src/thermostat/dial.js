import { store } from './store.js';

export function onDialTurned(controller, degrees) {
  store.patch({ mode: 'manual' });
  controller.setTarget(degrees);
}
