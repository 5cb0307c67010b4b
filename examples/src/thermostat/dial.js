import { thermostat } from './store.js';

function onDialTurned(controller, degrees) {
  thermostat.setState({ mode: 'manual' });
  controller.setTarget(degrees);
}

export function attachDial(dial, controller) {
  dial.addEventListener('input', () => onDialTurned(controller, dial.valueAsNumber));
}
