import { thermostat } from './store.js';

const socket = new WebSocket('ws://boiler.local');
socket.onmessage = ({ data }) => {
  const report = JSON.parse(data);
  if (report.type === 'target') thermostat.setState({ target: report.target });
  if (report.type === 'state') thermostat.setState(report.state);
};

export function sendTarget(target) {
  socket.send(JSON.stringify({ type: 'setTarget', target }));
}
