/** A bundle of its own, loaded by the first diagram. */

import { render } from 'mermaid';

export interface Palette {
  readonly isDark: boolean;
  readonly background: string;
  readonly text: string;
  readonly line: string;
  readonly box: string;
  readonly border: string;
  readonly group: string;
}

export interface Drawing {
  /** As an image, an SVG can run no script, load nothing, follow no link and style nothing around it. */
  readonly url: string;
  readonly width: number;
  readonly height: number;
}

export async function draw(source: string, palette: Palette): Promise<Drawing> {
  const { isDark, background, text, line, box, border, group } = palette;
  const themeVariables = {
    darkMode: isDark,
    fontSize: '14px',
    background,
    textColor: text,
    lineColor: line,
    primaryColor: box,
    primaryTextColor: text,
    primaryBorderColor: border,
    secondaryColor: group,
    tertiaryColor: group,
    clusterBkg: group,
    clusterBorder: line,
    edgeLabelBackground: background,
    noteBkgColor: group,
    noteTextColor: text,
    noteBorderColor: line,
  };
  const { svg, width, height } = await render('diagram', source, {
    config: { securityLevel: 'strict', theme: 'base', themeVariables },
  });
  return { url: `data:image/svg+xml,${encodeURIComponent(svg)}`, width, height };
}
