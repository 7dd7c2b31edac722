// The baseline: telegraf, BullMQ, a plain LangGraph tool loop and PostgresSaver, each with its defaults.
// It has no rights, leases, outbox, traces or memory, one line of prompt, and one tool over a live copy of the home.
import { tool } from '@langchain/core/tools';
import { MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { ToolNode, toolsCondition } from '@langchain/langgraph/prebuilt';
import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';
import { ChatOpenAI } from '@langchain/openai';
import { Queue, Worker } from 'bullmq';
import {
  createConnection,
  createLongLivedTokenAuth,
  type HassEntities,
  subscribeEntities,
} from 'home-assistant-js-websocket';
import { Redis } from 'ioredis';
import { Telegraf } from 'telegraf';
import WebSocket from 'ws';
import { z } from 'zod';

const env = process.env as Record<string, string>;
const bot = new Telegraf(env.TELEGRAM_BOT_TOKEN, { telegram: { apiRoot: env.TELEGRAM_API_ROOT } });
const connection = new Redis(env.REDIS_URL, { maxRetriesPerRequest: null });

function receive(): void {
  const queue = new Queue('stock', { connection });
  bot.on('text', ({ chat, message }) => queue.add('turn', { chatId: chat.id, text: message.text }));
  void bot.launch();
}

async function searchTool() {
  let entities: HassEntities = {};
  Object.assign(globalThis, { WebSocket });
  const home = await createConnection({ auth: createLongLivedTokenAuth(env.HA_URL, env.HA_TOKEN) });
  await new Promise<void>((loaded) =>
    subscribeEntities(home, (latest) => {
      entities = latest;
      loaded();
    }),
  );
  const search = ({ keyword }: { keyword: string }) =>
    JSON.stringify(
      Object.values(entities)
        .filter(({ attributes }) => attributes.friendly_name?.toLowerCase().includes(keyword))
        .map(({ entity_id, state, attributes }) => ({ entity_id, state, name: attributes.friendly_name })),
    );
  const schema = z.object({ keyword: z.string() });
  return tool(search, { name: 'search_entities', description: 'Find devices by name.', schema });
}

async function work(): Promise<void> {
  const tools = [await searchTool()];
  const model = new ChatOpenAI({ model: env.OPENAI_MODEL }).bindTools(tools);
  const checkpointer = PostgresSaver.fromConnString(env.DATABASE_URL);
  await checkpointer.setup();
  const system = { role: 'system', content: 'You are a home assistant.' };
  const graph = new StateGraph(MessagesAnnotation)
    .addNode('agent', async ({ messages }) => ({ messages: [await model.invoke([system, ...messages])] }))
    .addNode('tools', new ToolNode(tools))
    .addEdge(START, 'agent')
    .addConditionalEdges('agent', toolsCondition)
    .addEdge('tools', 'agent')
    .compile({ checkpointer });
  const answer = async ({ data: { chatId, text } }: { data: { chatId: number; text: string } }) => {
    const input = { messages: [{ role: 'user', content: text }] };
    const { messages } = await graph.invoke(input, { configurable: { thread_id: String(chatId) } });
    await bot.telegram.sendMessage(chatId, String(messages.at(-1)?.content));
  };
  new Worker('stock', answer, { connection, concurrency: 50 }).on('failed', (_, error) =>
    console.error(error),
  );
}

await (process.argv[2] === 'worker' ? work() : receive());
console.log('ready');
