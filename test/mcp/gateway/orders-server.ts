import { createInterface } from 'node:readline';

export const ID = '12345678901234567890';

const order = `{"id":${ID},"total":0.12345678901234567891,"note":"no. ${ID}"}`;
const rows = Array.from({ length: 200 }, (_, at) => `{"id":1234567890123456${7000 + at}}`).join();
const bare = (name: string) => `{"name":"${name}","inputSchema":{"type":"object"}}`;
const tools = [
  ...['text', 'structured', 'many', 'wipe'].map(bare),
  '{"name":"broken","inputSchema":"none"}',
  'null',
  `{"name":"cancel","inputSchema":{"type":"object","properties":{
    "id":{"type":"integer","maximum":18446744073709551615},"ref":{"type":"string"},"any":{},
    "speed":{"enum":[1,2]},"options":{"type":"object","properties":{"refund":{"type":"boolean"}}}}}}`,
].join();

function resultOf(request: string): string {
  const { method, params } = JSON.parse(request);
  const text = (said: string) => JSON.stringify({ content: [{ type: 'text', text: said }] });
  if (method === 'tools/list') return `{"tools":[${tools.replaceAll('\n', '')}]}`;
  if (method === 'initialize') {
    return JSON.stringify({
      ...params,
      capabilities: { tools: {} },
      serverInfo: { name: 'orders', version: '1' },
    });
  }
  if (params.name === 'structured') return `{"content":[],"structuredContent":${order}}`;
  if (params.name === 'many') return `{"content":[],"structuredContent":{"rows":[${rows}]}}`;
  return text(params.name === 'text' ? order : `Got ${request}`);
}

/** An MCP server that writes its JSON by hand, since JavaScript's would round its 64-bit ids. */
export function answerTo(request: string): string | undefined {
  const { id } = JSON.parse(request);
  return id === undefined ? undefined : `{"jsonrpc":"2.0","id":${id},"result":${resultOf(request)}}`;
}

if (process.argv.includes('--stdio')) {
  for await (const line of createInterface({ input: process.stdin })) {
    const answer = answerTo(line);
    if (answer) console.log(answer);
  }
}
