import { useEffect } from 'react';

/** Connects the till to the kitchen screen for one service. */
export function useKitchenLink(link, service, screenStatus) {
  useEffect(() => {
    link.send({ type: 'bootstrap', tickets: service.openTickets });
  }, [link, service, screenStatus]);
}
