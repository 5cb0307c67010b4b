import { store } from './store.js';

export function createController(boiler) {
  return {
    setTarget(target) {
      store.patch({ target });
      boiler.send({ target });
    },
    setUnit: (unit) => store.patch({ unit }),
  };
}
