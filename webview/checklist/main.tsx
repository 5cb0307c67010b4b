import { createRoot } from 'react-dom/client';
import { connect } from '../sync/page';
import { App } from './app';
import './styles/panes.css';
import './styles/rows.css';

connect();
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
