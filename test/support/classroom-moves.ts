// A class whose acknowledged moves are counted, to hold against what a server has after a mishap.
import { connectPupil, joinPupil, startGame, type Teacher } from "./classroom-clients";

/** Opens a room in which each pupil has a game of their own. */
export async function seatClass(teacher: Teacher, size: number) {
  const room = await teacher.openRoom({ seed: 3 });
  const seats = [];
  while (seats.length < size) {
    const pupil = await joinPupil(teacher.server.base, room.code);
    seats.push({ pupil, game: await startGame(pupil) });
  }
  return {
    room,
    seats,
    /** Has every pupil make some moves at once, and gives how many of each one's have now been acknowledged. */
    play: (moves: number): Promise<number[]> =>
      Promise.all(seats.map(({ game }) => (game.play(moves), game.report().then(() => game.commands.length)))),
    /** How many moves of each pupil a server holds. */
    storedAt: (base: string): Promise<number[]> =>
      Promise.all(seats.map(async ({ pupil }) => (await connectPupil(base, pupil.token)).game()?.commands)),
  };
}
