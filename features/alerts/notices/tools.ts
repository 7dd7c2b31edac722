import { z } from 'zod';
import { operator } from '../../../core/person.ts';
import { defineTool, type Tool, ToolError } from '../../../core/tool-server.ts';
import { t } from '../../../core/translate.ts';
import { FileStore } from '../../../db/files.ts';
import { Notices } from '../../../db/notices.ts';
import { People } from '../../../db/people.ts';
import { HomeError } from '../../../mcp/servers/home-assistant/session.ts';
import { takeSnapshot } from '../../../mcp/servers/home-assistant/snapshot.ts';
import type { Host } from '../../host.ts';
import { languageOf, posting } from '../post.ts';

const BUTTON_EVENT = 'hearth_button';

/** For code alone. */
export function noticeTools(host: Host): Tool[] {
  const { storage, home, clock } = host;
  const notices = new Notices(storage.db);
  const picture = defineTool({
    name: 'notice_picture',
    description: 'The picture from the camera that a notice names.',
    effect: 'read',
    roles: ['admin'],
    deadlineSeconds: 15,
    input: z.object({ id: z.string() }),
    async run({ id }, { signal }) {
      const camera = home.entities.get((await notices.find(id))?.notice.camera ?? '');
      const file =
        camera && (await takeSnapshot(home, camera, new FileStore(storage.db), operator.id, signal));
      if (!file) throw new ToolError('fatal', 'The camera gives no picture now.', '');
      return { data: file };
    },
  });
  const press = defineTool({
    name: 'press_notice_button',
    description: "Tell Home Assistant who pressed which of a notice's buttons.",
    effect: 'write',
    input: z.object({ id: z.string(), button: z.number().int() }),
    async run({ id, button }, { person, language, signal }) {
      const refusal = (key: string): ToolError => new ToolError('denied', key, t(language, key));
      const { notice } = (await notices.find(id)) ?? {};
      const chosen = notice?.buttons[button];
      if (!notice?.to.includes(person.id) || !chosen) throw refusal('agent:old_button');
      if (!home.connected) throw refusal('home:unreachable_write');
      if (!(await notices.press(id, { personId: person.id, button })))
        throw refusal('alerts:notice.answered');
      const event_data = {
        button: chosen.id,
        key: notice.key,
        notice_id: id,
        person: person.name,
        person_id: person.id,
        role: person.role,
      };
      await home
        .send({ type: 'fire_event', event_type: BUTTON_EVENT, event_data }, signal)
        .catch(async (error) => {
          // With no answer it may have fired, and must not be fired again.
          if (!(error instanceof HomeError) || error.code === 'no_answer') throw error;
          await notices.unpress(id);
          throw refusal(error.code === 'unauthorized' ? 'alerts:notice.not_admin' : 'home:unreachable_write');
        });
      const others = (await new People(storage.db).reachable(clock.now())).filter(
        (each) => each.id !== person.id && notice.to.includes(each.id),
      );
      await posting(host, async (_sql, post) => {
        for (const other of others) {
          const text = t(languageOf(other), 'alerts:notice.chosen_by', {
            name: person.name,
            label: chosen.label,
            about: (notice.title ?? notice.message).slice(0, 60),
          });
          await post(other.id, { text, silent: true });
        }
      });
      return {
        data: { fired: BUTTON_EVENT },
        notice: { text: t(language, 'alerts:notice.chosen', { label: chosen.label }) },
      };
    },
  });
  return [picture, press];
}
