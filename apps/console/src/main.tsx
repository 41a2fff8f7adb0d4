import './without-eval';
import '@fontsource-variable/inter/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/layout.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { queryClient } from './api/query-client';
import { Pages } from './pages';
import { SessionGate } from './session/session-gate';
import { applyTheme } from './shell/theme';

applyTheme();

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      {/* Without transitions, so that each key press sees the URL that the one before it left. */}
      <BrowserRouter useTransitions={false}>
        <SessionGate>
          <Pages />
        </SessionGate>
      </BrowserRouter>
    </QueryClientProvider>
  </StrictMode>,
);
