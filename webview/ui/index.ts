/** The controls that both views share, and the only importer of the toolkit. */

import './toolkit';
import './ui.css';

export { Badge } from './badge';
export { Banner } from './banner';
export { Button, IconButton, LinkButton } from './button';
export { Checkbox } from './checkbox';
export { Icon, type IconName } from './icon';
export { ProgressBar } from './progress-bar';
export { RichText } from './rich-text';
