import type { JSX } from "preact";
import { t } from "../../platform";
import { Button } from "../kit";
import type { SceneMount } from "./use-scene";

/** What a {@link SceneWindow} is given. */
export interface SceneWindowProps extends Omit<JSX.HTMLAttributes<HTMLDivElement>, "ref"> {
  mount: SceneMount;
  /** The window gives the scene's status in the attribute `data-<name>`. */
  name: string;
}

/** The empty part of the page that a scene is seen through. It says when the scene is loading, or has failed to. */
export function SceneWindow({ mount, name, children, ...rest }: SceneWindowProps): JSX.Element {
  const { frame, status, retry } = mount;
  return (
    <div ref={frame} {...rest} {...{ [`data-${name}`]: status }}>
      {status !== "ready" && (
        <p class="panel scene-notice">
          {t(status === "failed" ? "kit.load-failed" : "kit.loading")}{" "}
          {status === "failed" && (
            <Button class="small" onPress={retry}>
              {t("kit.retry")}
            </Button>
          )}
        </p>
      )}
      {children}
    </div>
  );
}
