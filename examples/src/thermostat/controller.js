import { sendTarget } from './boiler-link.js';
import { thermostat } from './store.js';

export class ThermostatController {
  setTarget(target) {
    thermostat.getState().setTarget(target);
    sendTarget(target);
  }
  setUnit = (unit) => thermostat.setState({ unit });

  /** Turns the heating down for the night. */
  startSchedule() {
    setInterval(() => {
      if (new Date().getHours() === 23) thermostat.setState({ target: 16 });
    }, 60_000);
  }
}
