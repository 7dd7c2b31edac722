import { credential, url } from './fields.ts';

/** What follows the address in a browser. Any other path may be a proxy's, such as the Supervisor's `/core`. */
const PAGE =
  /(?<=:\/\/[^/]+)\/(lovelace[\w-]*|dashboard-[\w-]+|home|profile|config|history|energy|auth|api)([/?#].*)?$/;

export const homeSettings = {
  HA_URL: url('http://homeassistant.local:8123')
    .transform((address) => address.replace(PAGE, ''))
    .optional()
    .describe('Home Assistant. Without it, the simulated home.'),
  HA_TOKEN: credential().describe("A long-lived access token, from an admin's profile page under Security."),
};
