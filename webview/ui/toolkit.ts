/** Registers only the controls that we use. The toolkit's index brings all of them, and some set inline styles. */

import { vsCodeButton } from '@vscode/webview-ui-toolkit/dist/button/index.js';
import { vsCodeCheckbox } from '@vscode/webview-ui-toolkit/dist/checkbox/index.js';
import { provideVSCodeDesignSystem } from '@vscode/webview-ui-toolkit/dist/vscode-design-system.js';
import type { HTMLAttributes } from 'react';

type Control<Props = object> = HTMLAttributes<HTMLElement> & Props;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'vscode-button': Control<{ appearance: 'primary' | 'secondary'; disabled?: boolean }>;
      'vscode-checkbox': Control<{ checked: boolean; disabled: boolean }>;
    }
  }
}

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeCheckbox());
