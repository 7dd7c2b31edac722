import { buffer } from 'node:stream/consumers';
import { SetupError } from '../../core/errors.ts';
import { decodeText } from '../../core/text-file.ts';
import { untilSignalled } from '../lifetime.ts';
import { printReply } from '../terminal/print.ts';
import { isStop, withTerminal } from '../terminal/session.ts';

/** Sends one message and prints its answer. With `-`, the message is read from standard input. */
export async function ask(given: string): Promise<void> {
  const text = (given === '-' ? decodeText(await buffer(process.stdin)) : given).trim();
  if (!text) throw new SetupError('There is nothing to ask. Try: hearth ask "is the front door locked?"');
  await withTerminal(async (session) => {
    if (isStop(text)) return session.stop();
    await session.begin(text);
    const interrupted = untilSignalled().then(() => true);
    const answered = session.follow(await session.send(text), (reply) => printReply(session, reply));
    if (!(await Promise.race([answered, interrupted]))) return;
    process.exitCode = 130;
    await session.stop();
    // It may still have something to report as done.
    await answered;
  });
}
