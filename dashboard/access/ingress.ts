import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { SECOND } from '../../core/clock.ts';
import { ApiError, sentence } from '../errors.ts';

/** Someone who is no longer an admin keeps the dashboard for at most this long. */
const REMEMBERED_MS = 10 * SECOND;

const users = z.array(
  z.object({ id: z.string(), is_active: z.boolean(), is_owner: z.boolean(), group_ids: z.array(z.string()) }),
);

/**
 * Home Assistant's sidebar. The Supervisor names the user in a header, which anyone else could forge.
 * It lets every user through, and only hides the sidebar's entry from those who are not admins.
 */
export class Ingress {
  private readonly admins = new LRUCache<'ids', string[]>({
    max: 1,
    ttl: REMEMBERED_MS,
    fetchMethod: async () =>
      users
        .parse(await this.listUsers())
        .filter((user) => user.is_active && (user.is_owner || user.group_ids.includes('system-admin')))
        .map(({ id }) => id),
  });

  constructor(
    private readonly supervisor: string | undefined,
    private readonly listUsers: () => Promise<unknown>,
  ) {}

  carries({ socket }: FastifyRequest): boolean {
    return this.supervisor !== undefined && socket.remoteAddress?.replace(/^::ffff:/, '') === this.supervisor;
  }

  /** The id of the admin who sent a request through the sidebar. Throws for anyone else who did. */
  async adminOf(request: FastifyRequest): Promise<string | undefined> {
    if (!this.carries(request)) return undefined;
    const admins = await this.admins.fetch('ids').catch(() => {
      throw new ApiError(503, 'home_unreachable', sentence('admins_unknown'));
    });
    const id = admins?.find((admin) => admin === request.headers['x-remote-user-id']);
    if (!id) throw new ApiError(403, 'admins_only', sentence('home_admins_only'));
    return id;
  }
}
