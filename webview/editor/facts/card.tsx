import { useEffect, useLayoutEffect, useRef, type KeyboardEvent as ReactKeyboardEvent, type ReactElement } from 'react';
import { create } from 'zustand';
import type { Definition } from '../../../shared/core/facts';
import { ORIGIN_NAMES, placeName } from '../../../shared/view/protocol/facts';
import { controller, useView } from '../../sync/page';
import { LinkButton } from '../../ui';
import { jumpTo, rowElement } from '../focus';
import { focusedRow } from '../review/aim';
import { rangeOfUse, type Spot, spotAt, spotsIn } from './places';

const REST_MS = 300;
const GAP_PX = 4;

/** A card that a key has opened takes the focus, and stays when the pointer moves. */
const useCard = create<{ readonly spot?: Spot | undefined; readonly byKey?: boolean }>(() => ({}));
const close = (): void => useCard.setState({}, true);

/** What is known of the name under the pointer, or of each name in the focused row. */
export function FactCard(): ReactElement | null {
  const { spot, byKey = false } = useCard();
  const facts = useView((state) => state.facts);
  useEffect(listen, []);
  useEffect(() => () => leave(), [facts]);
  return spot ? <Card spot={spot} byKey={byKey} /> : null;
}

function Card({ spot, byKey }: { readonly spot: Spot; readonly byKey: boolean }): ReactElement {
  const { fact, use } = spot;
  const card = useRef<HTMLDivElement>(null);
  const spots = spotsIn(use.key);

  useLayoutEffect(() => {
    const [element, range] = [card.current, rangeOfUse(use)];
    if (!element || !range) return close();
    const { left, top, bottom } = range.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = element;
    const y = bottom + GAP_PX + height <= innerHeight ? bottom + GAP_PX : top - GAP_PX - height;
    element.style.left = `${Math.max(GAP_PX, Math.min(left, innerWidth - width - GAP_PX))}px`;
    element.style.top = `${Math.max(0, Math.min(y, innerHeight - height))}px`;
    if (byKey) element.focus({ preventScroll: true });
    CSS.highlights.set('fact-shown', new Highlight(range));
    return () => void CSS.highlights.delete('fact-shown');
  }, [use, byKey]);

  const handleKey = (event: ReactKeyboardEvent): void => {
    const step = { ArrowRight: 1, i: 1, ArrowLeft: -1 }[event.key];
    const isJump = event.key === 'F12' || (event.key === 'Enter' && event.target === card.current);
    if (step) useCard.setState({ spot: spots.at((spots.indexOf(spot) + step) % spots.length), byKey: true });
    else if (isJump) goTo(spot, fact.definitions[0]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <div
      // A new element for each name, so that a screen reader reads it.
      key={`${use.key} ${use.from}`}
      ref={card}
      className="fact-card"
      role="dialog"
      aria-label={`${fact.name}: ${ORIGIN_NAMES[fact.origin]}`}
      tabIndex={-1}
      onKeyDown={handleKey}
    >
      {fact.excerpt && <pre>{fact.excerpt.text}</pre>}
      <p>
        <strong>{ORIGIN_NAMES[fact.origin]}.</strong> {fact.note}
      </p>
      {fact.definitions.map((each, index) => (
        <LinkButton key={index} icon="source" title="Go to Definition" onClick={() => goTo(spot, each)}>
          {fact.origin === 'plan' ? `Line ${each.line} of this plan` : placeName(fact, each)}
        </LinkButton>
      ))}
      {byKey && (
        <p className="fact-keys muted">
          {spots.indexOf(spot) + 1} of {spots.length} · ← → other names
          {fact.definitions.length > 0 && ' · Enter goes to the definition'} · Esc
        </p>
      )}
    </div>
  );
}

function goTo({ fact }: Spot, definition: Definition | undefined): void {
  if (!definition) return;
  leave();
  if (fact.key) jumpTo(fact.key);
  else controller.command('openDefinition', definition);
}

/** Closes the card, and gives the focus back to its row if the card has it. */
function leave(): void {
  const key = useCard.getState().spot?.use.key;
  if (key && document.activeElement?.closest('.fact-card'))
    rowElement(key)?.querySelector<HTMLElement>('[data-words]')?.focus({ preventScroll: true });
  close();
}

function listen(): () => void {
  let timer: number | undefined;
  const isInCard = ({ target }: Event): boolean => target instanceof Element && target.closest('.fact-card') !== null;
  const dismiss = (event: Event): void => {
    clearTimeout(timer);
    if (!isInCard(event) && useCard.getState().spot) (event.type === 'scroll' ? leave : close)();
  };
  const rest = (event: MouseEvent): void => {
    clearTimeout(timer);
    if (isInCard(event) || useCard.getState().byKey || event.buttons !== 0) return;
    timer = window.setTimeout(() => useCard.setState({ spot: spotAt(event) }), REST_MS);
  };
  const follow = (event: MouseEvent): void => {
    const isLink = event.target instanceof HTMLElement && event.target.dataset.url !== undefined;
    const spot = (event.ctrlKey || event.metaKey) && !isLink ? spotAt(event) : undefined;
    if (!spot?.fact.definitions[0]) return;
    event.stopPropagation();
    goTo(spot, spot.fact.definitions[0]);
  };
  const press = (event: KeyboardEvent): void => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const row = isPlain && /^(?:i|F12)$/i.test(event.key) ? focusedRow() : undefined;
    const spot = row && spotsIn(row.key)[0];
    if (spot) useCard.setState({ spot, byKey: true });
    else if (event.key === 'Escape' && useCard.getState().spot) leave();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  for (const type of ['scroll', 'mousedown', 'focusin']) document.addEventListener(type, dismiss, options);
  document.documentElement.addEventListener('mouseleave', (event) => rest(event), { signal: listening.signal });
  document.addEventListener('mousemove', rest, options);
  document.addEventListener('click', follow, options);
  document.addEventListener('keydown', press, options);
  return () => listening.abort();
}
