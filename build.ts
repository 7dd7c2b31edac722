// Builds dist/ from the source. As a few files without their unused parts, it starts sooner and in less memory.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { parse } from 'yaml';
import { parsedFileOf } from './core/parsed-file.ts';

/** The libraries that every start loads. Any other stays in node_modules, with the files that it reads. */
const BUNDLED = [
  '@exodus/bytes',
  '@langchain/core',
  '@langchain/langgraph',
  '@langchain/openai',
  '@modelcontextprotocol/sdk',
  'async-mutex',
  'bullmq',
  'commander',
  'csv-stringify',
  // It has to share our zod.
  'fastify-type-provider-zod',
  'home-assistant-js-websocket',
  'html-encoding-sniffer',
  'i18next',
  'jsonc-parser',
  'jsonrepair',
  'lossless-json',
  'lru-cache',
  'luxon',
  'markdown-it',
  'minisearch',
  'pg',
  'pino',
  'rrule-temporal',
  'telegraf',
  'ws',
  'yaml',
  'zod',
];

/** Bundled libraries ask for these only if they need them. */
const OPTIONAL = ['ioredis', '@valkey/valkey-glide', 'pg-native', 'bufferutil', 'utf-8-validate'];

/** These do not say that importing them has no effects, so nothing of them could be left out. */
const PURE = /node_modules[\\/](@langchain|langsmith|openai|bullmq|js-tiktoken)[\\/]/;

function isExternal(id: string, importer = ''): boolean {
  const name = /^(@[\w.-]+\/)?[a-z][\w.-]+(?=\/|$)/.exec(id)?.[0];
  if (!name || !importer) return false;
  return importer.includes('node_modules') ? OPTIONAL.includes(name) : !BUNDLED.includes(name);
}

/** telegraf's HTTP client brings a URL parser with 3 MB of tables, and then prefers Node's. */
const nodesOwnUrl: Plugin = {
  name: 'nodes-own-url',
  resolveId: { filter: { id: /^whatwg-url$/ }, handler: () => ({ id: 'node:url', external: true }) },
};

const parsedYaml: Plugin = {
  name: 'parsed-yaml',
  generateBundle() {
    for (const folder of ['dist/lib', 'dist/parsed']) rmSync(folder, { recursive: true, force: true });
    const texts = ['agent', 'features', 'locales'].flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('.yaml'))
        .map((file) => readFileSync(join(folder, file), 'utf8')),
    );
    for (const text of new Set(texts))
      this.emitFile({ type: 'asset', fileName: parsedFileOf(text), source: JSON.stringify(parse(text)) });
  },
};

await build({
  platform: 'node',
  input: {
    'cli/main': 'cli/main.ts',
    'lib/reader-process': 'mcp/servers/library/reader-process.ts',
  },
  external: isExternal,
  resolve: { mainFields: ['module', 'main'] },
  transform: { target: 'node20' },
  treeshake: { moduleSideEffects: [{ test: PURE, sideEffects: false }] },
  plugins: [nodesOwnUrl, parsedYaml],
  output: {
    dir: 'dist',
    chunkFileNames: 'lib/[name]-[hash].js',
    keepNames: true,
    // V8 keeps each file's text, at two bytes a character if even one is beyond Latin-1.
    minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
    comments: { legal: true, annotation: false, jsdoc: false },
  },
});
