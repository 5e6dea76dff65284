import type { ComponentChildren } from "preact";
import { t } from "../words/messages";
import { Loaded, type Loading } from "./Loaded";

/** This is `Loaded` for a screen that is drawn without the masthead. */
export function LoadedScreen<T>({
  from,
  children,
}: {
  from: Loading<T>;
  children(data: T): ComponentChildren;
}) {
  if (from.data !== undefined) return <>{children(from.data)}</>;
  return (
    <main class="page narrow loading-screen">
      <h1 class="unseen">Snowberry</h1>
      <Loaded from={from} framed>
        {children}
      </Loaded>
      {/* An installed app has no Back button. */}
      {from.problem?.isPassing && (
        <a class="button" href="/">
          {t("Back to the cabin")}
        </a>
      )}
    </main>
  );
}
