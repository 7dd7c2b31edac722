// Loaded before Hearth, this sets the calendar of its process, and so of the embedded database.
// The clock starts at CLOCK_START, runs at the real pace, and jumps to each time that is written to standard input.
import { createInterface } from 'node:readline';

const RealDate = Date;
let offset = Number(process.env.CLOCK_START) - RealDate.now();
const now = () => RealDate.now() + offset;

globalThis.Date = new Proxy(RealDate, {
  construct: (target, args, subclass) =>
    Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
  get: (target, name) => (name === 'now' ? now : target[name]),
});

createInterface({ input: process.stdin }).on('line', (time) => {
  offset = Number(time) - RealDate.now();
  console.log(`clock at ${time}`);
});
process.stdin.unref();
