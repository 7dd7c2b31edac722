import { z } from 'zod';
import { text, whole } from './fields.ts';

export const httpSettings = {
  HEARTH_PORT: whole(8480, 0, 65535).describe('The HTTP port: API, dashboard, health and metrics.'),
  HEARTH_HOST: z.string().default('127.0.0.1').describe('The address that the HTTP port listens on.'),
  HEARTH_ADMIN_TOKEN: text().describe('The bearer token for HTTP. Generated on first start if unset.'),
};
