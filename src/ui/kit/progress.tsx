import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { watchDownloads } from "../../platform/downloads";
import { t } from "../../platform";

/** A bar that follows the page's downloads. While there are none, and something is being drawn, it only sways. */
export function Progress(): JSX.Element {
  const [share, setShare] = useState<number>();
  useEffect(() => watchDownloads(setShare), []);
  return <progress key={share === undefined} class="download" aria-label={t("kit.loading")} value={share} />;
}
