import { useEffect, useState } from 'react';

/** Connects the till to the kitchen screen for one service. */
export function useKitchenLink(socket, service) {
  const [screenStatus, setScreenStatus] = useState({});

  useEffect(() => {
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === 'status') setScreenStatus(message.status);
    };
  }, [socket]);

  useEffect(() => {
    socket.send(JSON.stringify({ type: 'bootstrap', tickets: service.openTickets }));
  }, [socket, service, screenStatus]);

  return screenStatus;
}
