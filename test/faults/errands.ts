/**
 * The admins' part in a fault run: hazards, notices, repeating plans and saved automations. Each errand has
 * a number, which shows in whatever it causes.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../core/clock.ts';
import type { EntityInput, EntitySpec } from '../../demo/home-file.ts';
import { callTool, type Scripted, type SeenRequest } from '../support/model/index.ts';
import type { BotMessage } from '../support/telegram/index.ts';
import type { Random } from './random.ts';
import type { Errand } from './sightings.ts';
import type { Stage } from './stage.ts';

export const ADMIN_TOKEN = 'the-admin-token-of-the-fault-run';

const KINDS = ['hazard', 'hazard', 'notice', 'notice', 'event', 'save', 'save', 'repeat'] as const;

const sensorOf = (number: number) => `binary_sensor.detector_${number}`;

/** One for each errand that might be a hazard. */
export function detectors(count: number): EntityInput[] {
  return Array.from({ length: count }, (_, at) => ({
    entity_id: sensorOf(at + 1),
    name: `Detector ${at + 1}`,
    state: 'off',
    attributes: { device_class: 'smoke' },
  }));
}

/** The model's part. Undefined if the message is no errand. */
export function answerErrand({ user, results }: SeenRequest): Scripted | undefined {
  const [, verb, number] = /^My uncle gardens, so (nag|rig) (\d+)/.exec(user.trim()) ?? [];
  if (verb === 'nag')
    return results[0]
      ? ''
      : callTool('schedule', { repeat: 'FREQ=MINUTELY', message: `water pot ${number}` });
  if (verb !== 'rig') return undefined;
  const draft = {
    alias: `Chime ${number}`,
    triggers: [{ trigger: 'event', event_type: `chime_${number}` }],
    actions: [{ event: 'hearth_notify', event_data: { message: 'Chime' } }],
  };
  const steps = [callTool('load_tools', { group: 'automations' }), callTool('save_automation', draft)];
  return steps[results.length] ?? '';
}

export class Errands {
  readonly begun: Errand[] = [];
  /** The number of each automation that was written to the home, as often as it was. */
  readonly saves: number[] = [];
  private readonly tapped = new Set<BotMessage>();
  private readonly written = new WeakSet<EntitySpec>();
  private readonly attending = setInterval(() => this.attend(), SECOND / 2);
  private isOver = false;

  constructor(
    private readonly stage: Stage,
    private readonly dashboardUrl: string,
  ) {
    stage.home.house.on('registry', () => this.noteSaves());
  }

  begin(random: Random): void {
    const { home, admins } = this.stage;
    const [kind, admin, number] = [random.pick(KINDS), random.pick(admins), this.begun.length + 1];
    if (!home.state(sensorOf(number))) return;
    const chatIds = kind === 'save' || kind === 'repeat' ? [admin.id] : admins.map(({ id }) => id);
    this.begun.push({ kind, number, chatIds, at: performance.now() });
    if (kind === 'hazard') home.setState(sensorOf(number), 'on');
    else if (kind === 'notice') void this.post(number);
    else if (kind === 'event') home.house.fire('hearth_notify', { message: `Parcel ${number} is here` });
    else admin.send(`My uncle gardens, so ${kind === 'save' ? 'rig' : 'nag'} ${number}`);
  }

  close(): void {
    this.isOver = true;
    clearInterval(this.attending);
  }

  /** As any careful client does: again under the same key, until it is accepted. */
  private async post(number: number): Promise<void> {
    while (!this.isOver) {
      const response = await fetch(`${this.dashboardUrl}/api/v1/notify`, {
        method: 'POST',
        headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
        body: JSON.stringify({ message: `Parcel ${number} is here`, key: `parcel-${number}` }),
        signal: AbortSignal.timeout(5 * SECOND),
      }).catch(() => undefined);
      await response?.body?.cancel();
      if (response?.ok) return;
      await sleep(SECOND);
    }
  }

  /** The admins approve whatever they are asked, and put out each fire that they hear of. */
  private attend(): void {
    const { home, admins } = this.stage;
    for (const admin of admins) {
      for (const message of admin.messages) {
        const [, detector] = /^🚨.*Detector (\d+),/s.exec(message.text) ?? [];
        if (detector) home.setState(sensorOf(Number(detector)), 'off');
        if (this.tapped.has(message) || !message.buttons.flat().some(({ text }) => text.includes('Approve')))
          continue;
        this.tapped.add(message);
        admin.tap('Approve', message);
      }
    }
  }

  private noteSaves(): void {
    const { authored, registry } = this.stage.home.house;
    for (const spec of [...authored].flatMap((id) => registry.get(id) ?? [])) {
      if (!this.written.has(spec)) this.saves.push(Number(/\d+/.exec(spec.name)?.[0]));
      this.written.add(spec);
    }
  }
}
