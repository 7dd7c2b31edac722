import { SECOND } from '../core/clock.ts';
import type { Progress } from '../core/reply.ts';
import type { Turn } from '../core/turn.ts';
import type { Bus } from '../db/bus.ts';

type Shown = Pick<Progress, 'preview' | 'activity'>;

/** A quick answer needs no sign of life. The dashboard's chat streams from the start. */
const CHAT_PACE = { quietMs: 500, gapMs: 300 };
const API_PACE = { quietMs: 0, gapMs: 50 };
/** Telegram's typing indicator lasts five seconds. */
const REPEAT_MS = 4 * SECOND;

/** Publishes the latest thing that a turn has shown, at a pace that people can read. */
export class ProgressPublisher {
  private readonly gapMs: number;
  private latest: Shown = {};
  private notBefore: number;
  private timer: NodeJS.Timeout | undefined;
  private due = false;
  private ended = false;

  constructor(
    private readonly bus: Bus,
    private readonly turn: Turn,
  ) {
    const pace = turn.conversation.address.channel === 'api' ? API_PACE : CHAT_PACE;
    this.gapMs = pace.gapMs;
    this.notBefore = performance.now() + pace.quietMs;
    // Nobody is waiting for an event.
    if (turn.input.kind !== 'event') this.show({});
  }

  readonly show = ({ preview, activity }: Shown): void => {
    // Whether an answer is private is known only at its end, so a group sees no preview.
    this.latest = { activity, preview: this.turn.conversation.address.isGroup ? undefined : preview };
    if (this.due || this.ended) return;
    this.due = true;
    this.publishIn(this.notBefore - performance.now());
  };

  end(): void {
    this.ended = true;
    clearTimeout(this.timer);
  }

  private publishIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => {
        this.due = false;
        this.notBefore = performance.now() + this.gapMs;
        this.bus.publish('progress', {
          turnId: this.turn.id,
          to: this.turn.conversation.address,
          ...this.latest,
        });
        this.publishIn(REPEAT_MS);
      },
      Math.max(ms, 0),
    );
  }
}
