import { z } from 'zod';
import type { ToolOutcome } from '../../../core/tools.ts';

const link = z.object({ url: z.url(), title: z.string() });
const searchResult = z.object({ results: z.array(link) });
const page = link.extend({ text: z.string() });

export function hitsOf({ call, data }: ToolOutcome): z.infer<typeof link>[] {
  return (call.name === 'web_search' && searchResult.safeParse(data).data?.results) || [];
}

export function pageOf({ call, data }: ToolOutcome): z.infer<typeof page> | undefined {
  return call.name === 'read_page' ? page.safeParse(data).data : undefined;
}
