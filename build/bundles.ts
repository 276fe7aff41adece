import { builtinModules } from 'node:module';
import { type InlineConfig, build as vite } from 'vite';
import { packagePath } from '../assets/package-files.ts';

const root = packagePath('');

/** The main process, the command and its workers. Every library but 7-Zip is bundled in. */
export async function bundleNode(): Promise<void> {
  const common: InlineConfig = { root, configFile: false, logLevel: 'warn', publicDir: false };
  const external = ['electron', '7z-wasm', 'bufferutil', 'utf-8-validate', ...builtinModules];
  await vite({
    ...common,
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node20',
      outDir: 'dist',
      emptyOutDir: false,
      license: { fileName: 'licences-main.md' },
      rolldownOptions: {
        external,
        input: {
          cli: 'electron/cli/main.ts',
          main: 'electron/shell/main.ts',
          'import-worker': 'assets/install/import-worker.ts',
          'model-worker': 'assets/models/model-worker.ts',
          'seeds-worker': 'electron/cli/seeds-worker.ts',
          'search-worker': 'assets/install/search-worker.ts',
        },
        // The hashes make an entry's file change with any code that it imports, which the cache of models relies on.
        output: { entryFileNames: '[name].js', chunkFileNames: 'chunk-[name]-[hash].js' },
      },
    },
  });
  // A sandboxed preload must be one CommonJS file.
  await vite({
    ...common,
    build: {
      lib: { entry: 'electron/shell/preload.ts', formats: ['cjs'], fileName: () => 'preload.cjs' },
      outDir: 'dist',
      emptyOutDir: false,
      minify: false,
      rolldownOptions: { external },
    },
  });
}

/** Babylon.js comes as one 9 MB file, which the page loads behind the menu. */
const ENGINE_CHUNK_KILOBYTES = 12_000;

export async function bundleRenderer(): Promise<void> {
  await vite({
    root: packagePath('renderer'),
    base: './',
    configFile: false,
    logLevel: 'warn',
    build: {
      outDir: packagePath('dist/renderer'),
      emptyOutDir: true,
      assetsDir: 'code',
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: ENGINE_CHUNK_KILOBYTES,
      reportCompressedSize: false,
      // Babylon.js is minified already, and our own names make a player's log readable.
      minify: false,
      license: { fileName: 'licences.md' },
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
  });
}
