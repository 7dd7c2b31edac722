import { clockText, minutesOfDay } from './clock.ts';
import { EVERY_DAY, onTheClock, type Part, type TimeWords } from './time-words.ts';

/** From and to which hour. Past 24 is the next day. */
export const PART_HOURS: Record<Part, [number, number]> = {
  dawn: [0, 6],
  morning: [6, 12],
  noon: [11, 14],
  afternoon: [12, 18],
  evening: [18, 24],
  night: [22, 30],
  midnight: [23, 29],
};

/** Hours of the day, as HH:mm. They run through midnight if `to` is the smaller. */
export interface Hours {
  from: string;
  to: string;
}

/** "10-12", "9pm-7am", "after 11pm", "at night". An hour with no half of the day is on a 24-hour clock. */
export function hoursOf(time: TimeWords): Hours | undefined {
  const { from, until } = sharingHalves(time);
  const edges = [from, until].flatMap((edge) => edge ?? []);
  if (time.clock || edges.some((edge) => !edge.clock && !edge.part)) return undefined;
  const minutes = (edge: TimeWords): number => minutesOfDay(onTheClock(edge))[0] ?? 0;
  const whole = edges.length === 0 && time.part ? PART_HOURS[time.part].map((hour) => hour * 60) : undefined;
  if (!whole && edges.length === 0) return undefined;
  const start = whole?.[0] ?? (from ? minutes(from) : 0);
  // "After 11pm" lasts the night.
  const end = whole?.[1] ?? (until ? minutes(until) : (start >= 18 * 60 ? PART_HOURS.night[1] : 24) * 60);
  const hours = { from: clockText(start), to: clockText(end).replace('00:00', '24:00') };
  return hours.from === hours.to ? undefined : hours;
}

/** The weekdays that the words name: "Fridays", "fri", "mon-fri", "every day except Sunday". */
export function weekdaysOf({ days, weekday, from, every, except = [] }: TimeWords): number[] | undefined {
  const one = weekday ?? from?.weekday;
  const all = every?.unit === 'day' || except.length > 0 ? EVERY_DAY : undefined;
  return (days ?? (one ? [one] : all))?.filter((day) => !except.includes(day));
}

/** In "2-4pm" and 下午2点到4点 both ends are in the afternoon; in "10-2pm" they are not. */
export function sharingHalves({ from, until, part }: TimeWords): Pick<TimeWords, 'from' | 'until'> {
  if (!from?.clock || !until?.clock) return { from, until };
  const [first, last] = [from.clock, until.clock];
  const inOrder = first.hour % 12 < last.hour % 12;
  const given = from.part ?? part;
  if (given) {
    const next: Part =
      given === 'morning'
        ? 'afternoon'
        : given === 'afternoon'
          ? last.hour % 12 < 5
            ? 'night'
            : 'morning'
          : 'morning';
    return {
      from: { ...from, part: given },
      until: last.exact ? until : { part: inOrder ? given : next, ...until },
    };
  }
  const isAfternoon = last.exact && last.hour > 12 && last.half && !first.exact && inOrder;
  return { from: isAfternoon ? { ...from, part: 'afternoon' } : from, until };
}
