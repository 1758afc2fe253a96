import { MINUTE, startGamesClub } from "./games.js";

/** White misses Légal's mate: 6. Bxf7+ Ke7 7. Nd5#. */
export const MISSED_MATE = "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Kxd1";

/** A club in which Ada has missed it against Ben, and the game has been mined. */
export async function clubWithMissedMate() {
  const club = await startGamesClub({ links: true });
  const { play, command } = await club.memberGame({ rated: false });
  await play([club.ada, club.ben], MISSED_MATE);
  await command(club.ada, "game resign");
  await club.pass(MINUTE);
  return club;
}
