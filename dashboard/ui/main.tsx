import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { queryClient } from './lib/api.ts';
import { guardClicks } from './lib/click-guard.ts';
import { ROOT } from './lib/root.ts';
import { App } from './shell/app.tsx';
import './styles/base.css';
import './styles/parts.css';
import './styles/shell.css';

guardClicks();
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <Router base={ROOT}>
        <App />
      </Router>
    </QueryClientProvider>
  </StrictMode>,
);
