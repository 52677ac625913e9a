const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/** How a page reaches its server. Only on `plain` can others on the network read what is sent. */
export type Transport = "https" | "loopback" | "plain";

/** The transport of a page at an address. */
export function transportAt({ protocol, hostname }: Pick<URL, "protocol" | "hostname">): Transport {
  if (protocol === "https:") return "https";
  return LOOPBACK.test(hostname) ? "loopback" : "plain";
}

/** Where a plain page sends somebody to sign in. There is a `fingerprint` if the browser will warn of the certificate. */
export interface HttpsWay {
  address: string;
  fingerprint: string | null;
}

/** The server's addresses on the network. A page on its HTTPS port is also told its own plain address, as `page`. */
export interface ServerAddresses {
  addresses: string[];
  page?: string;
}

/**
 * A page's address as other devices can use it, best first: the page's own unless only this computer knows that name,
 * then those of the `addresses` route. It is empty when the server listens to this computer alone.
 */
export function sharedAddresses(page: string, addresses: readonly string[]): string[] {
  const all = [new URL(".", page).href, ...addresses];
  return [...new Set(all)].filter((address) => !LOOPBACK.test(new URL(address).hostname));
}
