import { CircleDashed, Flag, History, Swords, Trophy } from "lucide-preact";
import { api, call, cursorIn } from "../../net/api";
import { useLive } from "../../net/live";
import type { Shapes } from "../../net/types";
import { useChoice, useCursors } from "../../ui/address";
import { CursorPager } from "../../ui/CursorPager";
import { LinkButton, Segments } from "../../ui/controls";
import { clock, dayAndTime } from "../../ui/format";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { phrase, sentences, t } from "../../words/messages";
import { POLL_MS } from "../daily/day";
import { type ChallengeResult, dealTitle, isFaster } from "./challenge";

type Side = "sent" | "received";
type Listed = Shapes["ListedChallenge"];

const timeOf = ({ elapsed_ms, assisted }: ChallengeResult) =>
  assisted ? phrase("{time} with help", { time: clock(elapsed_ms) }) : clock(elapsed_ms);

function ofSent({ sender, reply, answers }: Listed) {
  const own = t("You {time}.", { time: timeOf(sender) });
  if (!reply) return { icon: <CircleDashed />, text: sentences(own, t("No answer yet.")) };
  const [name, time] = [reply.player, timeOf(reply)];
  const best =
    answers && answers > 1
      ? t(["Best of {count} answer: {name} {time}.", "Best of {count} answers: {name} {time}."], {
          count: answers,
          name,
          time,
        })
      : t("Answer: {name} {time}.", { name, time });
  const icon = isFaster(sender, reply) ? <Trophy class="won" /> : <Swords />;
  return { icon, text: sentences(own, best) };
}

function ofReceived({ sender, reply }: Listed) {
  const theirs = t("{name} {time}.", { name: sender.player, time: timeOf(sender) });
  if (reply?.final) return { icon: <Flag />, text: sentences(theirs, t("You resigned.")) };
  if (!reply?.won)
    return { icon: <CircleDashed />, text: sentences(theirs, t("You have not won it yet.")) };
  const icon = isFaster(reply, sender) ? <Trophy class="won" /> : <Swords />;
  return { icon, text: sentences(theirs, t("You {time}.", { time: timeOf(reply) })) };
}

function Entry({ challenge, side }: { challenge: Listed; side: Side }) {
  const { icon, text } = side === "sent" ? ofSent(challenge) : ofReceived(challenge);
  return (
    <li>
      <a href={`/challenge/${challenge.id}`}>
        {icon}
        <span>
          {dealTitle(challenge.deal, challenge.cells)}
          <span class="aside">{text}</span>
          <span class="aside">{dayAndTime(challenge.at)}</span>
        </span>
      </a>
    </li>
  );
}

function Nothing({ side }: { side: Side }) {
  return (
    <Empty>
      {side === "sent" ? (
        <>
          <p>
            {t(
              "You have sent none yet. Open a game that you won, and choose “Challenge a friend”.",
            )}
          </p>
          <LinkButton icon={History} label={t("Your wins")} href="/history?status=won" />
        </>
      ) : (
        <p>{t("A friend’s challenge is listed here once you open their link and take it up.")}</p>
      )}
    </Empty>
  );
}

function List({ side }: { side: Side }) {
  const [cursors, setCursors] = useCursors();
  const query = { side, cursor: cursors.at(-1), limit: 20 };
  const read = () => call(api.GET("/api/v1/challenges/", { params: { query } }));
  const list = useLive({ read, expiresInMs: () => POLL_MS }, [query]);
  const following = cursorIn(list.data?.next);
  return (
    <>
      <StaleNote from={list} />
      <Loaded from={list}>
        {({ results }) =>
          results.length ? (
            <ul class="list">
              {results.map((challenge) => (
                <Entry key={challenge.id} challenge={challenge} side={side} />
              ))}
            </ul>
          ) : (
            <Nothing side={side} />
          )
        }
      </Loaded>
      <CursorPager cursors={cursors} onChange={setCursors} following={following} />
    </>
  );
}

export function ChallengesPage() {
  const sides: [Side, string][] = [
    ["sent", t("Sent")],
    ["received", t("Received")],
  ];
  const [side, setSide] = useChoice("side", sides);
  return (
    <Page title={t("Challenges")} narrow>
      <section class="panel">
        <header>
          <h1>{t("Challenges")}</h1>
          <Segments
            label={t("Which")}
            options={sides}
            value={side}
            onChange={(chosen) => setSide(chosen, [])}
          />
        </header>
        <List key={side} side={side} />
      </section>
    </Page>
  );
}
