import { createRoot } from 'react-dom/client';
import { connect } from '../sync/page';
import { App } from './app';
import './styles/panes.css';
import './styles/rows.css';
import { steadyClicks } from '../ui/clicks';

connect();
steadyClicks();
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
