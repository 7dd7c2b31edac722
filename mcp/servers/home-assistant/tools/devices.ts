import { z } from 'zod';
import type { Files } from '../../../../core/reply.ts';
import { type Tool, ToolError } from '../../../../core/tool-server.ts';
import { t } from '../../../../core/translate.ts';
import { isPrivate } from '../../../../home/policy/classes.ts';
import { localTime, rowOf } from '../rows.ts';
import { takeSnapshot } from '../snapshot.ts';
import { type Access, entitiesNamed, entitiesOf, entityIds, homeTool } from './access.ts';

export function stateTool(access: Access): Tool {
  return homeTool(access, {
    name: 'get_state',
    description: 'The state and every attribute of entities whose ids are known.',
    input: z.object({ entity_id: entityIds }),
    effect: 'read',
    group: 'devices',
    run({ entity_id }, visit) {
      const entities = entitiesNamed(visit, entity_id, 100);
      return {
        data: { entities: entities.map((entity) => rowOf(visit, entity, true)) },
        private: entities.some(isPrivate),
      };
    },
  });
}

export function snapshotTool(access: Access, files: Files): Tool {
  return homeTool(access, {
    name: 'camera_snapshot',
    description: "Send the person a camera's present picture.",
    input: z.object({ entity_id: z.string().optional() }),
    effect: 'read',
    group: 'devices',
    private: true,
    deadlineSeconds: 20,
    async run({ entity_id }, visit) {
      const { home, language } = visit;
      const cameras = entitiesOf(visit, 'camera', entity_id);
      if (cameras.length > 1)
        throw new ToolError('bad_input', `Give one camera: ${cameras.map(({ id }) => id).join(', ')}.`);
      const [{ name }] = cameras;
      const file = await takeSnapshot(home, cameras[0], files, visit.person.id, visit.signal);
      if (!file)
        throw new ToolError(
          'fatal',
          `${name} gives no picture now.`,
          t(language, 'home:no_picture', { name }),
        );
      const text = t(language, 'home:snapshot', { name, time: localTime(home, visit.now, 'HH:mm') });
      const data = {
        camera: name,
        note: 'The picture goes to the person with your reply. You have not seen it.',
      };
      return { data, notice: { text, files: [file], private: true }, private: true };
    },
  });
}
