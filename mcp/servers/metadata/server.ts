import type { ToolServer } from '../../../core/tool-server.ts';
import type { NameStore } from '../../../home/ontology/naming.ts';
import { dataQueryTool } from './data-query.ts';
import { ontologiesByAttributesTool, ontologyDetailTool } from './describe.ts';
import { groupAnalysisTool } from './group-analysis.ts';
import { matchAttributesTool } from './match-attributes.ts';
import { nameTools } from './names.ts';
import type { MetadataOptions } from './view.ts';

export function metadataServer(options: MetadataOptions, names: NameStore): ToolServer {
  const tools = [
    matchAttributesTool,
    ontologiesByAttributesTool,
    ontologyDetailTool,
    dataQueryTool,
    groupAnalysisTool,
  ];
  return {
    name: 'metadata',
    groups: {
      metadata: 'sort, count or average readings; what devices can do',
      names: 'nicknames for devices and rooms',
    },
    tools: [...tools.map((tool) => tool(options)), ...nameTools(options, names)],
  };
}
