import { useEffect, useState, type ReactElement } from 'react';
import { useView } from '../sync/page';
import { FactCard } from './facts/card';
import { FactMarks } from './facts/marks';
import { focusNextFinding } from './focus';
import { Header, type Tab } from './header';
import { Notices } from './notices';
import { Outline } from './outline';
import { Pictures } from './pictures/pictures';
import { PlanBody } from './plan-body';
import { ReviewBar } from './review/bar';
import { SelectionTools } from './review/selection-tools';

export function App(): ReactElement {
  const [chosen, setChosen] = useState<Tab>('plan');
  const hasPlan = useView((state) => state.rows.size > 0);
  const hasPictures = useView((state) => state.pictures.length > 0);
  const isConnecting = useView((state) => state.connection === 'connecting');
  const isWaiting = useView((state) => state.waiting);
  const tab = hasPictures ? chosen : 'plan';

  // On the document, so that the key works wherever the focus is.
  useEffect(() => {
    const stepThroughFindings = (event: KeyboardEvent): void => {
      if (event.key !== 'F8' || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      focusNextFinding(undefined, () => setChosen('plan'), event.shiftKey ? -1 : 1);
    };
    document.addEventListener('keydown', stepThroughFindings);
    return () => document.removeEventListener('keydown', stepThroughFindings);
  }, []);

  return (
    <div className="app" data-kind="editor" data-waiting={isWaiting}>
      <header>
        <Header tab={tab} onTab={hasPictures ? setChosen : undefined} />
        <ReviewBar showPlan={() => setChosen('plan')} />
        <Notices />
      </header>
      <main>
        {!hasPlan && isConnecting && <p className="loading muted">Reading the plan…</p>}
        {/* It stays in the page while the pictures are shown, which keeps its scroll position. */}
        <div className="plan-panel" hidden={!hasPlan || tab !== 'plan'}>
          <Outline />
          <PlanBody />
        </div>
        {tab === 'pictures' && <Pictures />}
        <SelectionTools />
        <FactMarks />
        <FactCard />
      </main>
    </div>
  );
}
