import helmet from "@fastify/helmet";
import fastify, { type FastifyInstance } from "fastify";
import type { Pack } from "../../content/schema/pack";
import type { Classroom } from "./classroom";
import type { HttpsListener } from "../classroom/server/https/listener";
import { ASK_FIRST, serveSite } from "./static";

declare module "fastify" {
  interface FastifyInstance {
    /** Null on a server that only serves the site. */
    classroom: Classroom | null;
    /** Null unless the server listens on HTTPS too. */
    https: HttpsListener | null;
  }
}

/** What a server is started with. */
export interface ServerOptions {
  /** The absolute path of the built site. */
  site: string;
  /** Checked packs that every visitor plays with. */
  packs: readonly Pack[];
  /** Adds the classroom. Without it only the site is served, and none of the classroom's code is loaded. */
  classroom?(app: FastifyInstance): Promise<Classroom>;
}

/** Scripts come from the site alone. `https:` lets a page fetch a `?pack=` and the AQHI feed when it is asked to. */
const POLICY = {
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'", "'unsafe-inline'"],
  imgSrc: ["'self'", "data:", "blob:"],
  connectSrc: ["'self'", "https:"],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
};

/** The web server, ready to listen. */
export async function createServer({ site, packs, classroom }: ServerOptions): Promise<FastifyInstance> {
  // Fastify would give up on a closing hook after ten seconds, and the last backup of a large classroom takes longer.
  const app = fastify({ pluginTimeout: 0, forceCloseConnections: true, requestTimeout: 120_000 });
  // Schools serve plain HTTP and frame the game in their own pages, so the headers that forbid either stay off.
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    xFrameOptions: false,
    // Under "no-referrer", some browsers hide the origin of the site's own requests too.
    referrerPolicy: { policy: "same-origin" },
  });
  app.decorate("https", null);
  app.decorate("classroom", (await classroom?.(app)) ?? null);

  app.get("/host.json", async (_, reply) =>
    reply.header("cache-control", ASK_FIRST).send({ packs, classroom: app.classroom?.host }),
  );
  app.get("/health", async (_, reply) => {
    const parts = (await app.classroom?.health()) ?? {};
    const ok = !Object.values(parts).includes("down");
    return reply
      .code(ok ? 200 : 503)
      .header("cache-control", "no-store")
      .send({ ok, ...parts });
  });
  await serveSite(app, site);
  return app;
}
