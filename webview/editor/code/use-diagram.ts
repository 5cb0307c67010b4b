import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Drawing, Palette } from './mermaid';

export type Diagram = { readonly drawing?: Drawing; readonly fault?: string };

/** VS Code writes the theme's colours into the root's style. */
const themeOf = (): string => document.documentElement.style.cssText;

function watchTheme(changed: () => void): () => void {
  const observer = new MutationObserver(changed);
  observer.observe(document.documentElement, { attributeFilter: ['style'] });
  return () => observer.disconnect();
}

/** Draws a Mermaid source, and again when it or the theme changes. The last drawing stays until the next is there. */
export function useDiagram(source: string): Diagram {
  const [diagram, setDiagram] = useState<Diagram>({});
  const theme = useSyncExternalStore(watchTheme, themeOf);
  useEffect(() => {
    let isCurrent = true;
    void import('./mermaid')
      .then(async ({ draw }): Promise<Diagram> => ({ drawing: await draw(source, paletteOf(theme)) }))
      .catch((error: Error) => ({ fault: error.message.split('\n')[0] }))
      .then((result) => isCurrent && setDiagram(result));
    return () => void (isCurrent = false);
  }, [source, theme]);
  return diagram;
}

/** An image cannot read the page's variables, so it is given opaque colours, mixed on a canvas of one pixel. */
function paletteOf(theme: string): Palette {
  const { style } = document.createElement('span');
  style.cssText = theme;
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const mix = (name: string, share: number): string => {
    if (!canvas) return '';
    for (const [colour, alpha] of [
      ['editor-background', 1],
      [name, share],
    ] as const) {
      Object.assign(canvas, { fillStyle: style.getPropertyValue(`--vscode-${colour}`), globalAlpha: alpha });
      canvas.fillRect(0, 0, 1, 1);
    }
    return `rgb(${canvas.getImageData(0, 0, 1, 1).data.slice(0, 3).join(', ')})`;
  };
  return {
    isDark: !document.body.matches('.vscode-light, .vscode-high-contrast-light'),
    background: mix('editor-background', 1),
    text: mix('foreground', 1),
    line: mix('foreground', 0.7),
    box: mix('charts-blue', 0.14),
    border: mix('charts-blue', 1),
    group: mix('foreground', 0.06),
  };
}
