import type { ChildProcess } from 'node:child_process';
import { StdioClientTransport, type StdioServerParameters } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ReadBuffer, STDIO_DEFAULT_MAX_BUFFER_SIZE } from '@modelcontextprotocol/sdk/shared/stdio.js';
import type { FetchLike } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import { exactJson, markNumbers, unmarkNumbers } from '../../core/exact-numbers.ts';

// The SDK's transports call JSON.parse and JSON.stringify themselves, so long numbers are marked
// in the bytes that reach them, and unmarked in the bytes that leave them.

/**
 * The lines of an event stream that hold no JSON. The older transport sends an address as data, and a
 * session id in it, such as `4e905b…`, can look like a number.
 */
const EVENT_FIELD = /^(id|event|retry)?:|^data:[^"]*[/?=]/;

/** Marks a stream line by line, since no JSON string or number spans two lines. */
export class LineMarker {
  private readonly decoder = new TextDecoder();
  private rest = '';

  /** The lines that this chunk completes. */
  push(chunk: Uint8Array): Buffer {
    const text = this.decoder.decode(chunk, { stream: true });
    const end = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    this.rest += text.slice(0, end);
    const lines = end > 0 ? this.flush() : Buffer.alloc(0);
    this.rest += text.slice(end);
    if (this.rest.length <= STDIO_DEFAULT_MAX_BUFFER_SIZE) return lines;
    this.rest = '';
    throw new Error('An MCP message is over 10 MB.');
  }

  flush(): Buffer {
    const text = this.rest.replace(/[^\r\n]+/g, (line) =>
      EVENT_FIELD.test(line) ? line : markNumbers(line),
    );
    this.rest = '';
    return Buffer.from(text);
  }
}

export const exactFetch: FetchLike = async (url, init) => {
  const body = typeof init?.body === 'string' ? unmarkNumbers(init.body) : init?.body;
  const response = await fetch(url, { ...init, body });
  if (!response.ok || !response.body) return response;
  const marker = new LineMarker();
  const marking = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, stream) => stream.enqueue(marker.push(chunk)),
    flush: (stream) => stream.enqueue(marker.flush()),
  });
  return new Response(response.body.pipeThrough(marking), response);
};

class MarkingBuffer extends ReadBuffer {
  private readonly marker = new LineMarker();

  override append(chunk: Buffer): void {
    super.append(this.marker.push(chunk));
  }
}

/** The SDK has no hook for a child's bytes, so this uses two of its private fields. A test holds it to them. */
export class ExactStdioTransport extends StdioClientTransport {
  constructor(server: StdioServerParameters) {
    super(server);
    Reflect.set(this, '_readBuffer', new MarkingBuffer());
  }

  override async send(message: JSONRPCMessage): Promise<void> {
    const child = Reflect.get(this, '_process') as ChildProcess | undefined;
    if (!child?.stdin) throw new Error('Not connected');
    child.stdin.write(`${exactJson(message)}\n`);
  }
}
