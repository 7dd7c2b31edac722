import type { Socket } from 'node:net';
import { deserialize, serialize } from 'node:v8';
import type { Result, Statement } from './engine.ts';

/** A guest borrows the owner's one connection, runs statements on it, and gives it back. */
export type GuestFrame =
  | { type: 'borrow' }
  | { type: 'run'; statement: Statement }
  | { type: 'release' }
  | { type: 'hint'; text: string };

export interface Greeting {
  type: 'greeting';
  pid: number;
  /** It will stay, as `hearth start` does. */
  isService: boolean;
}

export type OwnerFrame =
  | Greeting
  | { type: 'done'; result: Result }
  | { type: 'failed'; message: string; fields: object }
  | { type: 'hint' | 'notification'; text: string };

const HEADER = 4;

/** V8's own format keeps dates and buffers as they are. */
export function writeFrame(socket: Socket, frame: GuestFrame | OwnerFrame): void {
  if (!socket.writable) return;
  const body = serialize(frame);
  const header = Buffer.alloc(HEADER);
  header.writeUInt32BE(body.length);
  socket.write(Buffer.concat([header, body]));
}

export function readFrames<Frame>(socket: Socket, receive: (frame: Frame) => void): void {
  let length: number | undefined;
  socket.on('readable', () => {
    try {
      for (let bytes = socket.read(length ?? HEADER); bytes; bytes = socket.read(length ?? HEADER)) {
        const isHeader = length === undefined;
        length = isHeader ? bytes.readUInt32BE() : undefined;
        if (!isHeader) receive(deserialize(bytes));
      }
    } catch {
      // The other side died in the middle of a frame.
      socket.destroy();
    }
  });
}
