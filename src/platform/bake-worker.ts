import { bakePixels } from "../../systems/render/bake/bake";
import type { Baked } from "../../systems/render/bake/baker";
import type { BakeJob } from "../../systems/render/bake/queue";

/** The worker's answer to the job that was sent with the same `id`. */
export type Reply = { id: number; baked: Baked } | { id: number; failure: string };

async function bake({ shot, models, resolution }: BakeJob): Promise<Baked> {
  const { image, shadow, ...frame } = bakePixels(new Map(models.map((model) => [model.id, model])), shot, resolution);
  return {
    ...frame,
    image: await createImageBitmap(new ImageData(image, frame.columns)),
    shadow: shadow && (await createImageBitmap(new ImageData(shadow, frame.columns))),
  };
}

addEventListener("message", async ({ data: { id, job } }: MessageEvent<{ id: number; job: BakeJob }>) => {
  try {
    const baked = await bake(job);
    postMessage({ id, baked } satisfies Reply, {
      transfer: baked.shadow ? [baked.image, baked.shadow] : [baked.image],
    });
  } catch (error) {
    postMessage({ id, failure: error instanceof Error ? error.message : String(error) } satisfies Reply);
  }
});
