import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { createServer } from "node:tls";
import type { FastifyInstance } from "fastify";
import type { Certificate } from "./certificate";

/** Where a server also answers on HTTPS, and with what. */
export interface HttpsListener {
  port: number;
  certificate: X509Certificate;
}

/** Has a listening server answer on HTTPS too, on another port of the same host, until it closes. */
export async function listenOnHttps(app: FastifyInstance, port: number, pair: Certificate): Promise<HttpsListener> {
  const open = new Set<Socket>();
  // The one HTTP server takes the decrypted connections, so routes, sockets and time-outs are the same on both ports.
  const listener = createServer({ ...pair, ALPNProtocols: ["http/1.1"], noDelay: true }, (socket) =>
    app.server.emit("connection", socket),
  );
  listener.on("connection", (socket: Socket) => open.add(socket.once("close", () => open.delete(socket))));
  listener.on("tlsClientError", (_, socket) => socket.destroy());
  await once(listener.listen(port, (app.server.address() as AddressInfo).address), "listening");
  app.server.once("close", () => {
    listener.close();
    for (const socket of open) socket.destroy();
  });
  return (app.https = { port: (listener.address() as AddressInfo).port, certificate: new X509Certificate(pair.cert) });
}
