import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  build: {
    // These have `light-dark()` and nesting, so the styles are sent as they are written.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    // The content security policy allows no `data:` URL.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 900,
    license: { fileName: 'licences.md' },
  },
  server: { proxy: { '/api': process.env.SVC_URL ?? 'http://127.0.0.1:8080' } },
});
