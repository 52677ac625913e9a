import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import type { FastifyInstance } from "fastify";

/** Interfaces of containers, virtual machines and VPNs, which a pupil's device is unlikely to reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|tailscale|zt)|vethernet|virtual|vmware/i;

/** This computer's IPv4 addresses on its networks, the likeliest to work first. */
export function networkHosts(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, entries]) => entries ?? [])
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .map(({ address }) => address);
}

/** Where a listening server can be reached: from this computer first, then from others. */
export function addressesOf(app: FastifyInstance): string[] {
  const { address, port } = app.server.address() as AddressInfo;
  const isEverywhere = address === "0.0.0.0" || address === "::";
  const hosts = isEverywhere ? ["localhost", ...networkHosts()] : [address.includes(":") ? `[${address}]` : address];
  return hosts.map((host) => `http://${host}:${port}/`);
}
