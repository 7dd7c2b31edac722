import type { Files } from '../../../core/reply.ts';
import type { ToolServer } from '../../../core/tool-server.ts';
import { noAdditions } from '../../../home/ontology/additions.ts';
import { currentOntology, type Ontology } from '../../../home/ontology/ontology.ts';
import type { Access } from './tools/access.ts';
import { calendarTool, forecastTool, todoTool } from './tools/agenda.ts';
import { callServiceTool } from './tools/call-service.ts';
import { snapshotTool, stateTool } from './tools/devices.ts';
import { historyTool, statisticsTool } from './tools/history.ts';
import { logbookTool } from './tools/logbook.ts';
import { searchTool } from './tools/search.ts';

export interface HomeServerOptions extends Access {
  /** Without it, search knows only the names in Home Assistant. */
  ontology?: () => Ontology;
  /** Without it, there are no camera snapshots. */
  files?: Files;
}

const NOTHING_ADDED = { taught: [], additions: noAdditions };

export function homeServer({ ontology, files, ...access }: HomeServerOptions): ToolServer {
  return {
    name: 'home-assistant',
    groups: {
      history: 'past states, energy use, what happened and why',
      agenda: 'weather forecast, to-do and shopping lists, calendar',
      devices: 'camera pictures, full state by id',
    },
    tools: [
      searchTool(access, ontology ?? currentOntology(access.home, () => NOTHING_ADDED)),
      callServiceTool(access),
      stateTool(access),
      ...(files ? [snapshotTool(access, files)] : []),
      historyTool(access),
      statisticsTool(access),
      logbookTool(access),
      forecastTool(access),
      todoTool(access),
      calendarTool(access),
    ],
  };
}
