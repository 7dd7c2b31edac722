/*
 * Each family of models has its own markup for reasoning and for calls, which a server without the
 * matching parser passes on as text. These rewrite it as `<think>` and `<tool_call>`.
 */
import { parsedJson } from '../../core/json.ts';
import { endOfJson } from './end-of-json.ts';

type Rewrite = [RegExp, (...groups: string[]) => string];

const REASONING: Rewrite[] = [
  // gpt-oss, whose commentary channel also carries its calls.
  [
    /(?:<\|channel\|>\w+ )?to=(?:functions\.)?([\w.-]+)[^{}]{0,80}?<\|message\|>(.*?)(?:<\|(?:call|end)\|>|$)/gs,
    (name, args) => printed(name, args),
  ],
  [/<\|channel\|>analysis<\|message\|>(.*?)(?:<\|end\|>|(?=<\|(?:start|channel)\|>)|$)/gs, thought],
  [/<\|start\|>assistant ?|<\|channel\|>\w+ ?<\|message\|>|<\|(?:end|return)\|>/g, () => ''],
  // Gemma.
  [/<\|channel>(?:thought)?(.*?)(?:<channel\|>|$)/gs, thought],
  // Mistral, Kimi, Cohere, and tags that are `<think>` by another name.
  [/\[(\/?)THINK\]/g, tag],
  [/◁(\/?)think▷/g, tag],
  [/<\|(START|END)_THINKING\|>/g, (edge) => tag(edge === 'END' ? '/' : '')],
  [/<(\/?)(?:thoughts?|\w+:think)>/gi, tag],
  [/<\|(?:START|END)_RESPONSE\|>/g, () => ''],
];

const CALLS: Rewrite[] = [
  // DeepSeek's DSML and MiniMax's tags are both `<invoke>` with a prefix.
  [/<(\/?) ?[｜|]{1,2} ?DSML ?[｜|]{1,2} ?/g, (slash) => `<${slash}`],
  [/<(\/?)(?:minimax|seed|longcat)[:_]/g, (slash) => `<${slash}`],
  [/<(?:\w+_)?calls?>?\s*(?=<invoke\b)|(?<=<\/invoke>)\s*<\/(?:\w+_)?calls?>/g, () => ''],
  [/<invoke name=["']?([\w.-]*)["']?>(.*?)(<\/invoke>|$)/gs, invoked],
  // DeepSeek before DSML, and Kimi.
  [/<[｜|]tool[▁_]calls[▁_](?:section_)?(?:begin|end)[｜|]>/g, () => ''],
  [
    /<[｜|]tool[▁_]call[▁_]begin[｜|]>\s*(?:function<[｜|]tool▁sep[｜|]>)?([\w.-]*)[^{]{0,60}(.*?)(?:<[｜|]tool[▁_]call[▁_]end[｜|]>|$)/gs,
    (name, args) => printed(name, args),
  ],
  // Mistral.
  [/\[TOOL_CALLS\]([\w.-]+)(?:\[CALL_ID\]\w+)?(?:\[ARGS\])?(.*?)(?=\[TOOL_CALLS\]|$)/gs, printed],
  // Gemma 4 and FunctionGemma.
  [
    /(?:<\|tool_call>|<start_function_call>)\s*(?:call:)?([\w.-]*)(.*?)(?:<tool_call\|>|<end_function_call>|$)/gs,
    (name, args) => printed(name, gemmaJson(args)),
  ],
  // Liquid's calls are Python.
  [/<\|tool_call_start\|>(.*?)(?:<\|tool_call_end\|>|$)/gs, pythonCalls],
];

export function withThinkTags(content: string): string {
  return rewritten(content, REASONING);
}

export function withCallTags(content: string): string {
  return rewritten(content, CALLS);
}

function rewritten(content: string, rewrites: Rewrite[]): string {
  return rewrites.reduce(
    (text, [pattern, rewrite]) => text.replace(pattern, (_whole, ...groups) => rewrite(...groups)),
    content,
  );
}

function tag(slash: string): string {
  return `<${slash}think>`;
}

function thought(text: string): string {
  return `<think>${text}</think>`;
}

/** The arguments go as text, so that broken ones are reported under the right name. */
function printed(name: string, args: string): string {
  const json = args.trim().slice(0, endOfJson(args.trim(), 0)) || '{';
  return `<tool_call>${JSON.stringify({ name, arguments: json })}</tool_call>`;
}

function invoked(name: string, body: string, closing: string): string {
  if (!closing || body.trim().startsWith('{')) return printed(name, closing && body);
  const parameters = body.replace(/<parameter name=["']?([\w.-]+)[^>]*>/g, '<parameter=$1>');
  return `<tool_call><function=${name}>${parameters}</function></tool_call>`;
}

/** Gemma leaves keys bare, and has a token for the quotation mark. */
function gemmaJson(args: string): string {
  if (parsedJson(args) !== undefined) return args;
  return args
    .split(/<\|"\|>|<escape>/)
    .map((part, at) => (at % 2 ? JSON.stringify(part) : part.replace(/([{,]\s*)(\w+):/g, '$1"$2":')))
    .join('');
}

const PYTHON_WORDS: Record<string, string> = { True: 'true', False: 'false', None: 'null' };
const PYTHON_TOKEN = /"(?:[^"\\]|\\.)*"|'((?:[^'\\]|\\.)*)'|\b(\w+)\(|\b(\w+)=|\)|\b(?:True|False|None)\b/g;

/** `[f(a='b')]` becomes `[{"name":"f","arguments":{"a":"b"}}]`. */
function pythonCalls(calls: string): string {
  const json = calls.replace(PYTHON_TOKEN, (token, text?: string, name?: string, key?: string) => {
    if (text !== undefined) return JSON.stringify(text.replace(/\\(['\\])/g, '$1'));
    if (name) return `{"name":"${name}","arguments":{`;
    if (key) return `"${key}":`;
    return token === ')' ? '}}' : (PYTHON_WORDS[token] ?? token);
  });
  return `<tool_call>${json}</tool_call>`;
}
