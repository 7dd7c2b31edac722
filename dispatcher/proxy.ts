import http from 'node:http';
import https from 'node:https';

/** The connections to Telegram, kept open, and through the proxy if there is one. */
export async function agentFor(apiRoot: string, proxy: string | undefined): Promise<http.Agent> {
  const options = { keepAlive: true };
  const secure = apiRoot.startsWith('https:');
  if (!proxy) return new (secure ? https : http).Agent(options);
  if (proxy.startsWith('socks')) {
    const { SocksProxyAgent } = await import('socks-proxy-agent');
    // Where Telegram is blocked its name rarely resolves either, so the proxy looks it up.
    return new SocksProxyAgent(proxy.replace('socks5:', 'socks5h:'), options);
  }
  if (secure) return new (await import('https-proxy-agent')).HttpsProxyAgent(proxy, options);
  return new (await import('http-proxy-agent')).HttpProxyAgent(proxy, options);
}
