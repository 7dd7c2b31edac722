import { crc32, deflateSync } from 'node:zlib';

const [WIDTH, HEIGHT] = [320, 180];

function colourAt(x: number, y: number): number[] {
  if (Math.hypot(x - 260, y - 40) < 18) return [255, 221, 120];
  if (y < 110) return [140 + y / 2, 190 + y / 3, 240];
  return Math.abs(x - 160) < y - 95 ? [190, 180, 165] : [95, 150, 85];
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  const framed = Buffer.alloc(body.length + 8);
  framed.writeUInt32BE(data.length);
  body.copy(framed, 4);
  framed.writeUInt32BE(crc32(body), body.length + 4);
  return framed;
}

/** What every simulated camera sees, as a PNG: a path across a lawn. */
export function snapshot(): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(WIDTH);
  header.writeUInt32BE(HEIGHT, 4);
  const row = (y: number): number[] => [0, ...Array.from({ length: WIDTH }, (_, x) => colourAt(x, y)).flat()];
  const pixels = Buffer.from(Array.from({ length: HEIGHT }, (_, y) => row(y)).flat());
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(pixels)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
