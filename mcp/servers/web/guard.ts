import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { ToolError } from '../../../core/tool-server.ts';

export interface Guard {
  /** Each is `host` or `host:port`, and may have a private address. */
  allowedHosts: string[];
  resolve(host: string): Promise<LookupAddress[]>;
}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

export function systemResolver(host: string): Promise<LookupAddress[]> {
  return lookup(host, { all: true });
}

/** False for every special range, and for IPv6 forms that wrap an IPv4 address which is not public. */
export function isPublic(address: string): boolean {
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

/** The addresses that a request for `url` may connect to. One private address among them refuses all. */
export async function checkedAddresses(url: URL, guard: Guard): Promise<LookupAddress[]> {
  if (!['http:', 'https:'].includes(url.protocol) || url.username || url.password) {
    throw new ToolError('bad_input', 'Only http and https pages without a password can be read.');
  }
  // URL has already rewritten octal, hexadecimal and short forms of an address.
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const family = isIP(host);
  const addresses = family ? [{ address: host, family }] : await guard.resolve(host).catch(() => []);
  if (addresses.length === 0) throw new ToolError('bad_input', `The host ${host} was not found.`);
  if (addresses.every(({ address }) => isPublic(address)) || isAllowed(url, guard.allowedHosts))
    return addresses;
  throw new ToolError('denied', `${host} has a private address, so it is not read.`);
}

function isAllowed(url: URL, allowedHosts: string[]): boolean {
  const port = url.port || (url.protocol === 'https:' ? '443' : '80');
  return allowedHosts.some((host) => [url.hostname, `${url.hostname}:${port}`].includes(host.toLowerCase()));
}
