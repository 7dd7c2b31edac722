import { randomInt } from 'node:crypto';
import { SECOND } from '../../core/clock.ts';
import type { Config } from '../../core/config/schema.ts';
import { messageOf } from '../../core/errors.ts';
import { type ChatMessage, ModelError, type ModelRequest, type ModelResponse } from '../../core/model.ts';
import type { ToolInfo } from '../../core/tools.ts';
import { stopwatch } from '../../core/trace.ts';
import type { Finding } from './finding.ts';

export type Ask = (request: Pick<ModelRequest, 'messages' | 'tools'>) => Promise<ModelResponse>;
type Verdict = Omit<Finding, 'part'>;

const THERMOMETER: ToolInfo = {
  name: 'read_temperature',
  description: 'Reads the temperature of a room.',
  parameters: { type: 'object', properties: { room: { type: 'string' } }, required: ['room'] },
  group: 'core',
};

export const TOOLS_FIX =
  'Choose a model that supports tool calls. llama.cpp needs --jinja, and vLLM --enable-auto-tool-choice with a --tool-call-parser.';

/** Instructions, tools, a few results and the answer. */
const TURN_TOKENS = 4000;
/** Ten words that are one token each, in any common tokeniser. */
const FILLER = 'the old dog ran far and the red cat sat ';
const TOKENS_PER_MESSAGE = 500;

export async function probeTools(ask: Ask): Promise<Verdict> {
  const elapsed = stopwatch();
  const { message, route } = await ask({
    messages: [
      { role: 'system', content: 'You look after a home. Use your tools; never guess a reading.' },
      { role: 'user', content: 'What is the temperature in the kitchen?' },
    ],
    tools: [THERMOMETER],
  });
  const called = message.calls?.some(({ name, defect }) => name === THERMOMETER.name && !defect);
  if (!called) {
    return { state: 'fail', detail: `${route.model} answers, but did not call a tool`, fix: TOOLS_FIX };
  }
  return { state: 'ok', detail: `${route.model} called a tool in ${(elapsed() / SECOND).toFixed(1)} s` };
}

/**
 * Ollama gives no error for a prompt that is too long. It keeps the system message and drops the oldest of
 * the others, so that is where the number goes.
 */
export async function probeContext(ask: Ask, config: Config): Promise<Verdict> {
  const needed =
    TURN_TOKENS + config.HEARTH_HISTORY_TOKENS + config.HEARTH_MEMORY_TOKENS + config.HEARTH_SUMMARY_TOKENS;
  const size = Math.max(16_384, 2 ** Math.ceil(Math.log2(needed)));
  const fix = `Give the model a context of ${size} tokens or more: OLLAMA_CONTEXT_LENGTH on Ollama's server, -c for llama.cpp, --max-model-len for vLLM.`;
  const number = String(randomInt(1000, 10_000));
  try {
    const { message, usage } = await ask({ messages: longChat(number, needed) });
    if (message.content.includes(number))
      return { state: 'ok', detail: `it holds ${needed} tokens of context` };
    if (usage.input < needed * 0.9) {
      const detail = `the server kept ${usage.input} of ${needed} tokens, and dropped the oldest messages in silence`;
      return { state: 'fail', detail, fix };
    }
    const detail = `it could not recall the start of a chat of ${needed} tokens`;
    return { state: 'warn', detail, fix: `${fix} If it has that, choose a stronger model.` };
  } catch (error) {
    if (error instanceof ModelError && error.kind === 'overflow') {
      return { state: 'fail', detail: `its context is under the ${needed} tokens that a turn can need`, fix };
    }
    const detail = `its context could not be checked with ${needed} tokens: ${messageOf(error)}`;
    return { state: 'warn', detail, fix: 'For a slow model, raise HEARTH_MODEL_STALL_SECONDS.' };
  }
}

function longChat(number: string, tokens: number): ChatMessage[] {
  const exchange = (content: string): ChatMessage[] => [
    { role: 'user', content },
    { role: 'assistant', content: 'Noted.' },
  ];
  const padding = Array.from({ length: Math.ceil(tokens / TOKENS_PER_MESSAGE) }, (_, at) =>
    FILLER.repeat(Math.ceil(Math.min(TOKENS_PER_MESSAGE, tokens - at * TOKENS_PER_MESSAGE) / 10)),
  );
  return [
    { role: 'system', content: 'Answer briefly.' },
    ...exchange(`My bus is number ${number}.`),
    ...padding.flatMap(exchange),
    { role: 'user', content: 'What is the number of my bus? Answer in digits.' },
  ];
}
