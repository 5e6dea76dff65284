/** Pictures show the rules with the player's own cards and blanket. */

import { Check, X } from "lucide-preact";
import { layoutOf } from "../../rules/deals";
import { CardFace } from "../../table/CardFace";
import { Table } from "../../table/Table";
import { nameOf } from "../../words/cards";
import { t } from "../../words/messages";
import "./pictures.css";

const DEAL = layoutOf("ms-1");

export function SetUpPicture() {
  return (
    <div
      class="blanket help-picture set-up-picture"
      role="img"
      aria-label={t(
        "A new deal: four empty free cells, four empty foundations, and eight columns under them.",
      )}
    >
      <p>
        <span>{t("Free cells")}</span>
        <span>{t("Foundations")}</span>
      </p>
      <Table position={DEAL} longest={7} />
    </div>
  );
}

interface StackProps {
  /** The buried card comes first. */
  cards: string;
  caption: string;
  isRight?: boolean;
  /** The cards are spread to the side, and not down as in a column. */
  isAcross?: boolean;
}

function Stack({ cards, caption, isRight, isAcross }: StackProps) {
  const each = cards.split(" ");
  const Verdict = isRight ? Check : X;
  return (
    <figure>
      <div role="img" aria-label={each.map(nameOf).join(", ")} data-across={isAcross || undefined}>
        {each.map((card) => (
          <div key={card} class="card">
            <CardFace card={card} compact />
          </div>
        ))}
      </div>
      <figcaption data-right={isRight}>
        {isRight !== undefined && (
          <Verdict
            size={16}
            role="img"
            aria-hidden={false}
            aria-label={isRight ? t("Right", { context: "correct" }) : t("Wrong")}
          />
        )}
        {caption}
      </figcaption>
    </figure>
  );
}

export function Picture({ of }: { of: StackProps[] }) {
  return (
    <div class="blanket help-picture">
      {of.map((stack) => (
        <Stack key={stack.cards} {...stack} />
      ))}
    </div>
  );
}
