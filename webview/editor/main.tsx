import { createRoot } from 'react-dom/client';
import { connect } from '../sync/page';
import { App } from './app';
import './styles/layout.css';
import './styles/sections.css';
import './styles/rows.css';
import './styles/field.css';
import './styles/toolbar.css';
import './styles/tables.css';
import './styles/findings.css';
import './styles/cards.css';
import './styles/pictures.css';
import { steadyClicks } from '../ui/clicks';
import './review/review.css';

connect();
steadyClicks();
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
