import { People } from '../../db/people.ts';
import type { Wording } from '../../home/policy/wording.ts';
import type { DashboardContext } from '../context.ts';

export async function wordingOf(
  { storage, workspace }: DashboardContext,
  language: string,
): Promise<Wording> {
  const [{ home }, people] = await Promise.all([workspace(), new People(storage.db).list()]);
  return { language, home, people };
}
