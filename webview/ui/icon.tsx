import type { ReactElement } from 'react';

const CIRCLE = 'M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 0 0 0-12.5Z';

/** Strokes on a 16 by 16 grid. They take the text's colour, so they follow every theme. */
const PATHS = {
  error: `${CIRCLE}M5.75 5.75l4.5 4.5M10.25 5.75l-4.5 4.5`,
  warning: 'M8 2 14.5 13.5h-13ZM8 6.25v3.5M8 11.6v.1',
  info: `${CIRCLE}M8 7.25v4M8 4.9v.1`,
  pass: `${CIRCLE}M5.25 8.25l2 2 3.5-4.25`,
  question: `${CIRCLE}M6.25 6.5a1.75 1.75 0 1 1 2.6 1.5c-.6.35-.85.7-.85 1.35M8 11.4v.1`,
  circle: CIRCLE,
  dot: 'M8 6.75a1.25 1.25 0 1 0 0 2.5a1.25 1.25 0 0 0 0-2.5ZM8 7.5v1',
  forbid: `${CIRCLE}M3.6 3.6l8.8 8.8`,
  check: 'M3 8.5l3.25 3.25L13 4.5',
  close: 'M4 4l8 8M12 4l-8 8',
  add: 'M8 3v10M3 8h10',
  up: 'M8 13V3M4 7l4-4 4 4',
  down: 'M8 3v10M4 9l4 4 4-4',
  'chevron-right': 'M6 3.5 10.5 8 6 12.5',
  'chevron-down': 'M3.5 6 8 10.5 12.5 6',
  trash: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.5 9h7l.5-9M6.75 7v4M9.25 7v4',
  source: 'M5 4.5 1.5 8 5 11.5M11 4.5 14.5 8 11 11.5M9.25 3l-2.5 10',
  grip: 'M5.5 4h1M9.5 4h1M5.5 8h1M9.5 8h1M5.5 12h1M9.5 12h1',
  play: 'M4.5 2.75v10.5L13 8Z',
  fix: 'M8 1.75a4 4 0 0 0-2.25 7.3v2.2h4.5v-2.2A4 4 0 0 0 8 1.75ZM6.5 13.75h3',
  lock: 'M3.5 7.5h9v6h-9ZM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5',
  file: 'M3.5 1.75h6l3 3v9.5h-9ZM9.25 1.75V5h3.25',
  person: 'M8 2.25a2.75 2.75 0 1 0 0 5.5a2.75 2.75 0 0 0 0-5.5ZM2.75 14c.4-2.7 2.4-4.25 5.25-4.25S12.85 11.3 13.25 14',
  filter: 'M2 3h12L9.5 8.5V13l-3-1.5v-3Z',
  refresh: 'M13.25 8a5.25 5.25 0 1 1-1.75-3.9M12 1.5v3H9',
  comment: 'M2 2.75h12v8.5H7.5L4.5 14v-2.75H2Z',
  suggest: 'M2 2.75h12v8.5H7.5L4.5 14v-2.75H2ZM8 4.5v3M6.5 6h3M6.5 9.25h3',
  history: 'M2.75 8a5.25 5.25 0 1 0 1.75-3.9M4 1.5v3h3M8 5.5v3l2 1.25',
  sparkle: 'M7 3.5l1.3 3.7L12 8.5l-3.7 1.3L7 13.5 5.7 9.8 2 8.5l3.7-1.3ZM12.5 1.5v3M11 3h3',
  copy: 'M5.5 5.5h8v8h-8ZM10.5 5.5v-3h-8v8h3',
  edit: 'M2.5 13.5l.75-3.25 8-8 2.5 2.5-8 8ZM9.5 4l2.5 2.5',
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration, unless it is given a label. */
export function Icon({ name, label }: { readonly name: IconName; readonly label?: string }): ReactElement {
  const meaning = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 16 16" {...meaning}>
      <path d={PATHS[name]} />
    </svg>
  );
}
