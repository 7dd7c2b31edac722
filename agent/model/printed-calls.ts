import { isMapping, parsedJson } from '../../core/json.ts';
import type { ToolInfo } from '../../core/tools.ts';
import { LOAD_TOOLS } from '../calls/loop-tools.ts';
import type { RawCall } from './completion.ts';
import { endOfJson } from './end-of-json.ts';
import { withCallTags } from './markup.ts';

export type PrintedCall = Pick<RawCall, 'name' | 'arguments'>;

interface Extracted {
  text: string;
  calls: PrintedCall[];
}

const TAGGED = /<(tools|tool_calls?|function_call)>(.*?)(?:<\/\1>|(?=<\1>)|$)/gs;
const XML_FUNCTION = /<function=([\w.-]+)>(.*?)(?:<\/function>|$)/gs;
const LEFTOVERS =
  /<\/(?:tools|tool_calls?|function_call)>|\[TOOL_CALLS\]|<\|python_tag\|>|```\w*\s*\0\s*(?:```|$)|\0/g;
const JSON_START = /(?:\[\s*)?\{\s*["']/g;
const NAME = /["'](?:name|tool|function)["']\s*:\s*["']([^"']+)["']/;
const ARGUMENT_KEYS = ['arguments', 'parameters', 'args'];

/** Where a printed call starts, or where text ends in something that may yet become one or a tag. */
const MAY_BE_CALL =
  /<(?:tools|tool_call|function[_=]|invoke\b|start_function|longcat_|\w+:tool| ?[|｜])|\[TOOL_|(?:```\w*\s*)?(?:\[\s*)?\{\s*(?:["']|$)|(?:```\w*\s*)?\[[A-Z/\s]*$|◁\w*$|(?:^|\n)(?:`{1,2}|```\w*\s*)$|<\/?[\w:]*$/;

/** The part of an unfinished answer that is safe to show. */
export function beforeAnyCall(text: string): string {
  return text.slice(0, MAY_BE_CALL.exec(text)?.index).trimEnd();
}

/**
 * Takes out the calls that a model printed instead of making. Untagged JSON counts only when tools
 * were on offer, so an answer that was asked for as JSON stays as it is.
 */
export function extractCalls(content: string, tools: ToolInfo[]): Extracted {
  const calls: PrintedCall[] = [];
  const take = (found: PrintedCall[]): string => {
    calls.push(...found);
    return '\0';
  };
  let text = withCallTags(content)
    .replace(TAGGED, (whole, _tag, inner: string) =>
      take(taggedCalls(inner.trim(), /<\/\w+_calls?>$/.test(whole))),
    )
    .replace(XML_FUNCTION, (whole) => take(taggedCalls(whole, false)));
  if (tools.length > 0) text = replaceJson(text, tools, take);
  return { text: text.replace(LEFTOVERS, '').trim(), calls };
}

function taggedCalls(inner: string, closed: boolean): PrintedCall[] {
  const body = inner.replace(/^```\w*\s*|\s*```$/g, '');
  if (/^[[{]/.test(body)) return jsonSequence(body);
  // GLM writes the name and then key and value tags; Qwen Coder writes function and parameter tags.
  const [head = '', name = ''] = /^(?:<function=)?([\w.-]*)>?\s*/.exec(body) ?? [];
  const rest = body.slice(head.length).replace(/\s*<\/function>$/, '');
  const pair =
    /(?:<arg_key>(.*?)<\/arg_key>\s*<arg_value>|<parameter=(.*?)>)(.*?)<\/(?:arg_value|parameter)>/gs;
  const finished = closed || body.endsWith('</function>');
  if (!finished || rest.replace(pair, '').trim()) return [{ name, arguments: rest || '{' }];
  const args = [...rest.matchAll(pair)].map(([, glmKey, key, value = '']) => [
    (glmKey ?? key ?? '').trim(),
    // Scalars stay text: the gateway coerces them by the tool's schema.
    /^\s*[[{]/.test(value) ? (parsedJson(value) ?? value.trim()) : value.trim(),
  ]);
  return [{ name, arguments: JSON.stringify(Object.fromEntries(args)) }];
}

/** One JSON value, or several one after another. */
function jsonSequence(text: string): PrintedCall[] {
  const end = endOfJson(text, 0);
  const calls = callsIn(parsedJson(text.slice(0, end)), () => true);
  if (!calls) return [broken(text)];
  const rest = text.slice(end).replace(/^[\s,]+/, '');
  return rest.startsWith('{') ? [...calls, ...jsonSequence(rest)] : calls;
}

function replaceJson(text: string, tools: ToolInfo[], take: (calls: PrintedCall[]) => string): string {
  const offered = tools.map(({ name }) => name);
  const isCall = (name: string, hasArguments: boolean): boolean => hasArguments || offered.includes(name);
  let kept = '';
  let from = 0;
  for (const { index } of text.matchAll(JSON_START)) {
    if (index < from) continue;
    const end = endOfJson(text, index) ?? text.length;
    const json = text.slice(index, end);
    const value = parsedJson(json);
    const attempt = value === undefined ? broken(json) : undefined;
    const calls =
      attempt && offered.includes(attempt.name)
        ? [attempt]
        : (callsIn(value, isCall) ?? namelessCalls(value, tools));
    kept += text.slice(from, index) + (calls ? take(calls) : json);
    from = end;
  }
  return kept + text.slice(from);
}

function callsIn(
  value: unknown,
  isCall: (name: string, hasArguments: boolean) => boolean,
): PrintedCall[] | undefined {
  if (Array.isArray(value)) {
    const each = value.map((item) => callsIn(item, isCall));
    return each.length > 0 && each.every((calls) => calls !== undefined) ? each.flat() : undefined;
  }
  if (!isMapping(value)) return undefined;
  const wrapped = value.tool_calls ?? value.tool_call ?? value.function;
  if (typeof wrapped === 'object') return callsIn(wrapped, isCall);
  const { name = value.tool ?? value.function, tool: _tool, function: _function, ...beside } = value;
  const key = ARGUMENT_KEYS.find((candidate) => candidate in value);
  if (typeof name !== 'string' || !isCall(name, key === 'arguments')) return undefined;
  const args = key ? value[key] : beside;
  return [{ name, arguments: typeof args === 'string' ? args : JSON.stringify(args) }];
}

/** Arguments printed with no name. Short of a group to load, they must say `done`, and fit just one of Hearth's writes. */
function namelessCalls(value: unknown, tools: ToolInfo[]): PrintedCall[] | undefined {
  const calls = [value].flat().map((args) => {
    if (!isMapping(args)) return undefined;
    const loads = Object.keys(args).join() === 'group' && tools.some(({ name }) => name === LOAD_TOOLS);
    if (loads) return { name: LOAD_TOOLS, arguments: JSON.stringify(args) };
    if (!('done' in args)) return undefined;
    const fits = ({ parameters: { required } }: ToolInfo): boolean =>
      Array.isArray(required) && required.includes('done') && required.every((key) => key in args);
    const [tool, another] = tools.filter(fits);
    return tool && !another ? { name: tool.name, arguments: JSON.stringify(args) } : undefined;
  });
  return calls.length > 0 && calls.every((call) => call !== undefined) ? calls : undefined;
}

/** Its arguments will not parse, so it is reported to the model and never run. */
function broken(text: string): PrintedCall {
  return { name: NAME.exec(text)?.[1] ?? '', arguments: '{' };
}
