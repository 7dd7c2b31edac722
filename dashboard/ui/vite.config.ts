import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  base: './',
  build: {
    outDir: '../../dist/dashboard/ui',
    emptyOutDir: true,
    // The content security policy allows no font from a data URL.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Libraries mark their modules "use client", which means nothing without server rendering.
    rolldownOptions: {
      onLog: (level, log, print) => log.code === 'MODULE_LEVEL_DIRECTIVE' || print(level, log),
    },
  },
});
