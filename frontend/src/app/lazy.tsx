import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { offline } from "../net/api";
import { useLoad } from "../net/useLoad";
import { LoadedScreen } from "../ui/LoadedScreen";

type Pages = typeof import("./lazyPages");

const pages = signal<Pages | undefined>(undefined);

async function fetchPages(): Promise<void> {
  pages.value = await import("./lazyPages").catch(() => Promise.reject(offline()));
}

/** One of `lazyPages`. */
export function lazy(name: keyof Pages): FunctionComponent {
  return (props) => {
    const { problem } = useLoad(fetchPages, []);
    const Page = pages.value?.[name] as FunctionComponent | undefined;
    // A browser does not try a failed import again, and a new release may have replaced the file.
    const from = { data: Page, problem, reload: () => location.reload() };
    return <LoadedScreen from={from}>{(Found) => <Found {...props} />}</LoadedScreen>;
  };
}
