import type { ReactElement } from 'react';
import { useView } from '../sync/page';
import { Header } from './header';
import { moveFocus } from './keys';
import { Plans } from './plans';
import { Readiness } from './readiness';
import { Tasks } from './tasks';
import { Welcome } from './welcome';
import { Work } from './work';

export function App(): ReactElement {
  const uri = useView((state) => state.document?.uri);
  const hasRows = useView((state) => state.rows.size > 0);
  const isWaiting = useView((state) => state.waiting);
  const isStarting = useView((state) => state.connection === 'connecting' && !state.document);
  return (
    <main className="app" data-kind="checklist" data-waiting={isWaiting} aria-busy={isStarting} onKeyDown={moveFocus}>
      <Header />
      {!uri && !isStarting && <Welcome />}
      {/* With another plan, what was folded or scrolled starts afresh. */}
      {hasRows && <Tasks key={`tasks of ${uri}`} />}
      {hasRows && <Work key={`work of ${uri}`} />}
      {hasRows && <Readiness key={`readiness of ${uri}`} />}
      <Plans />
    </main>
  );
}
