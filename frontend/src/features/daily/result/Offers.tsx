import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/**
 * Shows the first child that draws anything. Once the player has touched it, no other takes its
 * place, so that one answer does not bring the next question.
 */
export function Offers({ children }: { children: ComponentChildren[] }) {
  const [touched, setTouched] = useState<number>();
  return (
    <div class="offers">
      {children.map(
        (offer, index) =>
          (touched ?? index) === index && (
            <div key={index} onClickCapture={() => setTouched(index)}>
              {offer}
            </div>
          ),
      )}
    </div>
  );
}
