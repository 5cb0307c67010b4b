import { useEffect, useState } from 'react';
import type { Key } from '../../shared/view/protocol/rows';

/** How far below the top of the plan the reader is taken to be looking. */
const EYE_PX = 48;

/** The section or step that is at the top of the plan. Undefined until the plan is scrolled. */
export function useCurrentSection(): Key | undefined {
  const [current, setCurrent] = useState<Key>();
  useEffect(() => {
    const look = ({ target }: Event): void => {
      if (!(target instanceof Element) || !target.matches('.plan-body')) return;
      const eye = target.getBoundingClientRect().top + EYE_PX;
      const sections = [
        ...target.querySelectorAll<HTMLElement>('.plan-column > [data-row], .plan-column > .card > [data-row]'),
      ];
      setCurrent(sections.findLast((section) => section.getBoundingClientRect().top <= eye)?.dataset.row);
    };
    document.addEventListener('scroll', look, true);
    return () => document.removeEventListener('scroll', look, true);
  }, []);
  return current;
}
