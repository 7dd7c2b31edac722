import { emptyFocus } from '../../../agent/resolver/focus.ts';
import { cutTimes, type TimeMention } from '../../../language/time/find.ts';
import { saysOnly, secondsOf } from '../../../language/time/time-words.ts';
import type { Reader } from './reader.ts';
import { type Request, storing } from './request.ts';

/** "When I say bedtime, turn off the study light". */
export function readRoutine(text: string, _mentions: TimeMention[], reader: Reader): Request | undefined {
  const { phrase, command, both } = reader.phrasing.sentence('routine', text) ?? {};
  const cuts = both
    ? reader.phrasing.find('order_starts', both).map(({ from, to }) => [both.slice(0, from), both.slice(to)])
    : [[phrase, command && asOrders(command, reader)]];
  for (const [before = '', after = ''] of cuts) {
    const words = before.replace(/^[ ,]+|[ ,]+$/g, '');
    // A comma ends a phrase, so an order further on is not the first.
    const isPhrase = words && !(both && words.includes(','));
    const cut = isPhrase && !reader.goesOnAfterLength(after) ? cutTimes(after) : undefined;
    const { span } = cut?.time ?? {};
    // A routine is kept for good, so "it" cannot mean what was last spoken of.
    const order =
      cut && saysOnly(cut.time, 'span') && reader.order(cut.rest, emptyFocus(reader.situation.now));
    if (order)
      return storing('save_routine', {
        phrase: words,
        calls: order.calls,
        for_seconds: span && secondsOf(span),
      });
  }
  return undefined;
}

/** "Turns off the lights and locks the door", as it would be ordered. */
function asOrders(text: string, { phrasing }: Reader): string {
  return phrasing
    .find('verb_endings', text)
    .sort((a, b) => b.from - a.from)
    .reduce((rest, { from, to }) => rest.slice(0, from) + rest.slice(to), text);
}
