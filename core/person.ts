export const roles = ['admin', 'member', 'child', 'guest'] as const;
export type Role = (typeof roles)[number];

export interface Person {
  /** `tg:<Telegram user id>`, `operator` or `voice`. */
  id: string;
  name: string;
  role: Role;
  /** Used when a message does not show its own language ("80", a button). */
  language: string | null;
  /** The area id that "my room" means. */
  room: string | null;
  /** Epoch milliseconds after which the person is a stranger again. */
  expiresAt: number | null;
}

/** Whoever holds the terminal or the admin token. */
export const operator: Person = {
  id: 'operator',
  name: 'Operator',
  role: 'admin',
  language: null,
  room: null,
  expiresAt: null,
};

/** Whoever speaks to a voice satellite. It may be a child, or somebody at an open window. */
export const voice: Person = {
  id: 'voice',
  name: 'Voice',
  role: 'child',
  language: null,
  room: null,
  expiresAt: null,
};

export function telegramPersonId(userId: number | string): string {
  return `tg:${userId}`;
}

export function telegramUserId(personId: string): string | undefined {
  return personId.startsWith('tg:') ? personId.slice(3) : undefined;
}

export function hasExpired(person: Person, now: number): boolean {
  return person.expiresAt !== null && person.expiresAt <= now;
}

export function isAdult({ role }: Pick<Person, 'role'>): boolean {
  return role === 'admin' || role === 'member';
}

const PLURALS: Record<string, Role> = {
  admins: 'admin',
  members: 'member',
  children: 'child',
  guests: 'guest',
};

/** By name, id, role or `everyone`, in any case. Guests are not part of everyone. */
export function peopleCalled(called: string, people: Person[]): Person[] {
  const word = called.trim().toLowerCase();
  if (word === 'everyone') return people.filter(({ role }) => role !== 'guest');
  const isRole = Object.hasOwn(PLURALS, word) || roles.some((role) => role === word);
  const inRole = isRole ? people.filter(({ role }) => role === (PLURALS[word] ?? word)) : [];
  if (inRole.length > 0) return inRole;
  return people.filter(({ id, name }) => [name.toLowerCase(), id, telegramUserId(id)].includes(word));
}
