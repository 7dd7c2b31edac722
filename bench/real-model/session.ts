import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { admin, takeTurn } from '../../cli/eval/take-turn.ts';
import { withLifetime } from '../../cli/lifetime.ts';
import { startAssistant } from '../../cli/wiring/assistant.ts';
import { openRuntime } from '../../cli/wiring/storage.ts';
import { parseConfig } from '../../core/config/schema.ts';
import { conversationOf } from '../../core/conversation.ts';
import { newId } from '../../core/ids.ts';
import { plainText } from '../../core/markdown.ts';
import { inputOf } from '../../core/turn.ts';
import { People } from '../../db/people.ts';
import type { Runtime } from '../../features/host.ts';

export interface Exchange {
  said: string;
  reply: string;
  calls: string[];
  modelCalls: number;
  inputTokens: number;
  cachedTokens: number;
  outputTokens: number;
}

export type Chat = (text: string) => Promise<Exchange>;

/** Runs Hearth on the simulated home and a temporary database, with the model that the environment names. */
export function withHearth(
  settings: Record<string, string>,
  work: (newChat: () => Chat, runtime: Runtime) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'hearth-real-model-'));
  const model = Object.entries(process.env).filter(([name]) => /^(OPENAI|HEARTH)_/.test(name));
  const env = { ...Object.fromEntries(model), HEARTH_DATA_DIR: folder, HEARTH_LOG_LEVEL: 'error' };
  return withLifetime(parseConfig({ ...env, ...settings }), async (lifetime) => {
    lifetime.onClose(() => rmSync(folder, { recursive: true, force: true }));
    const { runtime } = await startAssistant(await openRuntime(lifetime));
    await new People(runtime.storage.db).save(admin);
    await work(() => chatWith(runtime), runtime);
  });
}

function chatWith(runtime: Runtime): Chat {
  const conversation = conversationOf({ channel: 'api', chatId: newId() }, admin.id);
  return async (said) => {
    const { replies, trace } = await takeTurn(runtime, conversation, inputOf(said));
    const { events } = trace;
    return {
      said,
      reply: plainText(replies.map(({ text }) => text).join('\n\n')),
      calls: events.flatMap((event) =>
        event.type === 'mcp_call_requested' ? `${event.tool} ${JSON.stringify(event.args)}` : [],
      ),
      modelCalls: events.filter(({ type }) => type === 'llm_response_received').length,
      inputTokens: trace.input_tokens,
      cachedTokens: trace.cached_tokens,
      outputTokens: trace.output_tokens,
    };
  };
}

export function show({ said, calls, reply, modelCalls }: Exchange): void {
  const lines = [`> ${said}`, ...calls.map((call) => `  ${call}`), reply, `(${modelCalls} model calls)\n`];
  console.log(lines.join('\n'));
}
