import { memo, startTransition, useEffect, useState, type ReactNode } from 'react';
import type { Token } from './highlight';

const PLAIN: ReadonlySet<string> = new Set(['', 'text', 'txt', 'plain', 'plaintext', 'mermaid']);

let loaded: typeof import('./highlight') | undefined;

/** Code is shown plain at once, and coloured when the grammars have arrived. */
export const Coloured = memo(function Coloured({
  language,
  code,
}: {
  readonly language: string;
  readonly code: string;
}) {
  const [library, setLibrary] = useState(loaded);
  const isWanted = !library && !PLAIN.has(language);
  useEffect(() => {
    // As a transition, so that a hundred blocks do not hold up a key or a scroll.
    if (isWanted) void import('./highlight').then((module) => startTransition(() => setLibrary((loaded = module))));
  }, [isWanted]);
  return library?.highlight(language, code)?.map(draw) ?? code;
});

function draw(token: Token, index: number): ReactNode {
  if (token.type !== 'element') return token.type === 'text' && token.value;
  return (
    <span key={index} className={[token.properties.className].flat().join(' ')}>
      {token.children.map(draw)}
    </span>
  );
}
