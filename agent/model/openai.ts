// What Hearth uses of the library. Loaded through this file, the rest is left out of the build.
export { ChatOpenAICompletions } from '@langchain/openai';
