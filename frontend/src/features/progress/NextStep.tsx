import { signal } from "@preact/signals";
import { GraduationCap } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { api, call } from "../../net/api";
import { me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { AgendaLink } from "../../ways/AgendaLink";

/** Most people leave Home sooner, so an arrival costs the server nothing more. */
const STAY_MS = 3000;

const latest = signal<{ player: number; step: Shapes["NextStep"] | null } | null>(null);

export function NextStep({ step }: { step: Shapes["NextStep"] }) {
  return (
    <AgendaLink icon={GraduationCap} href={step.page} title={step.title}>
      {step.reason}
    </AgendaLink>
  );
}

/** Shows the step on Home, which has a link of its own to the drills that are due. */
export function NextStepLink() {
  const player = me.value.id;
  useEffect(() => {
    if (player === null) return;
    const read = async () => {
      const advice = await call(api.GET("/api/v1/me/next-step/")).catch(() => null);
      latest.value = advice && { player, step: advice.next_step };
    };
    const timer = setTimeout(read, latest.peek() ? 0 : STAY_MS);
    return () => clearTimeout(timer);
  }, [player]);
  const step = latest.value?.player === player && latest.value.step;
  return step && step.kind !== "drill" ? <NextStep step={step} /> : null;
}
