// The first release's screens, where they differ from today's. It is played in English.
import { Dating } from "./dating.js";
import { Fatal } from "./fatal.js";
import { literal } from "./phrases.js";

export const FIRST_RELEASE_LABELS = {
  hold_to_see_card: literal("Hold to see your card"),
  tablet_butler: literal("The tablet"),
  vote_by_pointing: literal("Vote now"),
  vote_by_ballot: literal("Vote now"),
  hear_the_verdict: literal("Close the cuffs"),
};

export class FirstReleaseDating extends Dating {
  cardButtons = "button";

  async speak(count, pile) {
    return this.pitch(await this.pick(count, pile));
  }

  async call(rival, isLast) {
    await this.room.tap("end_pitch");
    if (!isLast) await this.room.pick([rival]);
  }
}

export class FirstReleaseFatal extends Fatal {
  async moveOn() {
    await this.room.tap("go_on");
  }

  async expectWinner() {
    await this.room.inPublic("ending");
    await this.room.button("rematch").waitFor();
  }
}
