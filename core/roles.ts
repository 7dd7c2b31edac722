import type { Person } from './person.ts';

export function isAdult({ role }: Pick<Person, 'role'>): boolean {
  return role === 'admin' || role === 'member';
}
