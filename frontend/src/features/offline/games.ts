/** The server lists, deals and opens games if it answers in time. Otherwise this browser does. */

import { isAway, Problem, serverNow, unlessAway, whyAway } from "../../net/api";
import { fetchGame, gamesInPlay, startGame, takeJustStarted } from "../../net/games";
import { newId } from "../../net/ids";
import { me } from "../../net/me";
import type { Game, Shapes } from "../../net/types";
import { BadDeal, layoutOf, randomDeal } from "../../rules/deals";
import { owner, sendUnsent } from "../../session/browser";
import { keepCopy, markLeft } from "../../session/kept";
import { localGames, localGamesInPlay } from "../../session/local";
import { addStart, startOf } from "../../session/starts";
import { browserStorage as storage } from "../../ui/storage";
import { wayOf } from "../../ways/registry";
import { explain } from "../../words/refusals";
import { dropOfflineDeal, pickOfflineDeal } from "./offlineDeals";

type Wish = Shapes["NewGame"];

/** A new deal would abandon these games, the last played first. A local list is this browser's. */
export interface InPlay {
  games: Game[];
  isLocal: boolean;
}

const isLeftByNewDeal = (game: Game) => Boolean(wayOf(game).isLeftByNewDeal);

/** Reads an answer that lists those games, and brings this device's copies into line with it. */
export async function withGamesInPlay<T extends { games: Game[] }>(
  read: () => Promise<T>,
): Promise<T> {
  const { trouble } = await sendUnsent(); // An unsent move or win changes what there is to lose.
  if (trouble?.isPassing) throw trouble;
  const answer = await read();
  const isListed = (copy: Game) => answer.games.some(({ id }) => id === copy.id);
  markLeft(storage, (copy) => isLeftByNewDeal(copy) && copy.moves > 0 && !isListed(copy));
  for (const game of answer.games) keepCopy(storage, game);
  return answer;
}

export const inPlayAtServer = (): Promise<InPlay> =>
  withGamesInPlay(async () => ({ games: await gamesInPlay(), isLocal: false }));

export const inPlayHere = (): Game[] =>
  localGamesInPlay(storage, owner()).filter((game) => isLeftByNewDeal(game) && game.moves);

/** The server knew nobody here when the page opened, and no tab has dealt since. */
const isFirstVisit = () => me.value.id === null && !localGames(storage, owner()).length;

export async function inPlay(): Promise<InPlay> {
  if (isFirstVisit()) return { games: [], isLocal: isAway.peek() };
  return (await unlessAway(inPlayAtServer)) ?? { games: inPlayHere(), isLocal: true };
}

export function refuseBadDeal({ deal }: Wish): void {
  try {
    if (deal) layoutOf(String(deal));
  } catch (error) {
    throw error instanceof BadDeal
      ? new Problem({ code: "bad_deal", detail: explain(error.refusal) })
      : error;
  }
}

export async function dealGame(wish: Wish, { games, isLocal }: InPlay): Promise<Game> {
  // With its id and number chosen here, a game is the same whether or not the request arrived.
  const chosen = wish.pick === "random" ? { deal: randomDeal(), cells: wish.cells } : wish;
  const asked = { ...chosen, id: newId() };
  const dealt = isLocal ? null : await unlessAway((signal) => startGame(asked, signal));
  const game = dealt ?? dealHere(asked, games);
  if (dealt && isLeftByNewDeal(dealt)) markLeft(storage, isLeftByNewDeal);
  dropOfflineDeal(game);
  return game;
}

function dealHere(wish: Wish & { id: string }, left: Game[]): Game {
  if (wish.board) throw whyAway.peek();
  // The server may have given the first id to a winnable deal of its own choosing.
  const which = wish.pick
    ? { id: newId(), ...pickOfflineDeal(wish) }
    : { id: wish.id, deal: String(wish.deal), cells: wish.cells, level: null };
  const started_at = new Date(serverNow()).toISOString();
  const leaves = left.map(({ id }) => id);
  return addStart(storage, { ...which, offline: { account: owner(), started_at, leaves } });
}

export async function gameForTable(id: string): Promise<Game> {
  const known = takeJustStarted(id);
  const local = localGames(storage, owner()).find((game) => game.id === id);
  if (local && startOf(storage, id)) return local;
  const ask = async () => {
    if (!known && isAway.peek()) await sendUnsent(); // It may be among those.
    const game = known ?? (await fetchGame(id));
    keepCopy(storage, game);
    return game;
  };
  return local && !known ? ((await unlessAway(ask)) ?? local) : ask();
}
