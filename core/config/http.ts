import { z } from 'zod';
import { list, text, whole } from './fields.ts';

const hostName = z.string().regex(/^[\w.-]+(:\d+)?$/, 'use host names, such as hearth.example.org');

export const httpSettings = {
  HEARTH_PORT: whole(8480, 0, 65535).describe('The HTTP port: API, dashboard, health and metrics.'),
  HEARTH_HOST: z.string().default('127.0.0.1').describe('The address that the HTTP port listens on.'),
  HEARTH_ALLOWED_HOSTS: list(hostName).describe(
    'Names by which the dashboard may be reached, besides `localhost` and IP addresses.',
  ),
  HEARTH_INGRESS_FROM: z
    .ipv4('use an IPv4 address')
    .optional()
    .describe(
      "The Supervisor's address, which is believed when it names a Home Assistant user. The add-on sets it.",
    ),
  HEARTH_ADMIN_TOKEN: text().describe('The bearer token for HTTP. Generated on first start if unset.'),
};
