import { credential, modelServer, text, whole } from './fields.ts';

export const memorySettings = {
  EMBEDDINGS_BASE_URL: modelServer().describe(
    'An OpenAI-compatible embeddings server. Without it, recall is lexical.',
  ),
  EMBEDDINGS_API_KEY: credential().describe("That server's key, if it wants one."),
  EMBEDDINGS_MODEL: text().describe('The embedding model.'),
  EMBEDDINGS_WAIT_MS: whole(800).describe(
    'How long a search waits for that server before going on lexically.',
  ),
  HEARTH_MEMORY_TOKENS: whole(300, 50).describe('Tokens of remembered facts given to the model in one turn.'),
  HEARTH_SUMMARY_EXCHANGES: whole(10).describe(
    'Exchanges with the model between updates of the running summary.',
  ),
  HEARTH_SUMMARY_TOKENS: whole(250, 50).describe('The length of the running summary.'),
  HEARTH_LIBRARY_MB: whole(20, 1, 200).describe('The largest file that the library takes.'),
};
