import { ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, call } from "../../net/api";
import type { Shapes } from "../../net/types";
import { useLoad } from "../../net/useLoad";
import { BackHeader } from "../../ui/BackHeader";
import { IconButton } from "../../ui/controls";
import { localDay } from "../../ui/format";
import { ProblemNote } from "../../ui/Loaded";
import { LoadedScreen } from "../../ui/LoadedScreen";
import { Page } from "../../ui/Page";
import { useAction } from "../../ui/useAction";
import { sentences, t } from "../../words/messages";
import { SideBySide } from "../playback/SideBySide";
import { STANDING_NAMES } from "../results/standingNotes";
import { CaseTags } from "./CaseTags";
import { reasonWords } from "./reasons";
import { Verdicts } from "./Verdicts";
import { nameIn, resultOf, titleOf } from "./words";
import "./desk.css";

type Case = Shapes["CaseInFull"];

const fetchCase = (case_id: number) =>
  call(api.GET("/api/v1/desk/cases/{case_id}/", { params: { path: { case_id } } }));

function Evidence({ found }: { found: Case }) {
  const { win, evidence, reasons, until } = found;
  return (
    <>
      <div>
        <h2>
          <bdi>{nameIn(found)}</bdi> <CaseTags of={found} />
        </h2>
        {win && <p class="aside">{`${titleOf(win)} · ${resultOf(win)}`}</p>}
      </div>
      <ul class="points">
        {evidence.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
        {reasons.map(({ text, count }) => (
          <li key={text}>
            <bdi>
              {t(["{count} player says: “{text}”", "{count} players say: “{text}”"], {
                count,
                text: reasonWords(text),
              })}
            </bdi>
          </li>
        ))}
        {win && !evidence.length && !found.decisions.length && (
          <li>{t("The site noticed nothing in this win.")}</li>
        )}
      </ul>
      {win && !found.replays.length && (
        <p class="note">
          {t("You will see the cards once you have finished this deal, or it has closed.")}
        </p>
      )}
      {until && (
        <p class="aside">
          {t("If nobody decides, the site does on {day}.", { day: localDay(until) })}
        </p>
      )}
    </>
  );
}

function Usual({ found: { usual, joined, barred } }: { found: Case }) {
  const { route } = useLocation();
  const { run, problem } = useAction();
  const takeUp = async (game: string) => {
    const { id } = await call(api.POST("/api/v1/desk/cases/", { body: { game } }));
    route(`/desk/${id}`);
  };
  return (
    <section class="panel case">
      <div>
        <h2>{t("Usual results")}</h2>
        <p class="aside">
          {sentences(
            t("Here since {day}.", { day: localDay(joined) }),
            barred && t("Barred from ranked play."),
            !usual.length && t("No other wins in a daily, a race or a climb."),
          )}
        </p>
      </div>
      {usual.length > 0 && (
        <ul class="list">
          {usual.map((win) => (
            <li key={win.game}>
              <span>
                {resultOf(win)}{" "}
                {win.standing !== "ranked" && (
                  <span class="tag">{t(STANDING_NAMES[win.standing])}</span>
                )}
                <span class="aside">{titleOf(win)}</span>
              </span>
              <IconButton
                icon={ChevronRight}
                label={t("Open a case on {win}", { win: titleOf(win) })}
                onClick={() => run(() => takeUp(win.game))}
              />
            </li>
          ))}
        </ul>
      )}
      <ProblemNote problem={problem} />
    </section>
  );
}

function CaseScreen({ read }: { read: Case }) {
  const [found, setFound] = useState(read);
  const [title, back] = [t("A case"), { href: "/desk", label: t("Desk") }];
  const panels = (
    <>
      <section class="panel case">
        <Evidence found={found} />
        <Verdicts found={found} onChange={() => fetchCase(found.id).then(setFound)} />
      </section>
      <Usual found={found} />
    </>
  );
  return read.replays.length ? (
    <SideBySide title={title} back={back} games={read.replays}>
      {panels}
    </SideBySide>
  ) : (
    <Page title={title} narrow tabs={false}>
      <BackHeader {...back}>
        <h1 class="unseen">{title}</h1>
      </BackHeader>
      {panels}
    </Page>
  );
}

export function CasePage({ id }: { id: string }) {
  const found = useLoad(() => fetchCase(Number(id)), [id]);
  return (
    <LoadedScreen from={found}>{(read) => <CaseScreen key={read.id} read={read} />}</LoadedScreen>
  );
}
