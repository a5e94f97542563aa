const USUAL_THINKING_MS = 5000;
/** Ink leaves a phone a point or two at a time, ten times a second. */
const PEN = { characters: 6, ms: 100 };

/** Plays from one phone's views as the game's bot would, and takes as long as a person. */
export class Guest {
  #party;
  #seen = null;
  #busy = false;

  constructor(party, client) {
    this.#party = party;
    this.client = client;
    client.subscribe(() => this.#look());
  }

  get #sight() {
    const { seat, hand, stage } = this.client;
    if (!hand || hand.result || stage.beat) return null;
    return { seat, table: hand.view, hand: hand.hand, awaited: hand.waitingOn.includes(seat) };
  }

  #look() {
    if (this.#busy || this.client.hand === this.#seen || !this.#sight) return;
    const { game, chance, clock } = this.#party;
    const usual = this.#party.untimed(() => game.thinkingTime?.(this.#sight)) ?? USUAL_THINKING_MS;
    this.#busy = true;
    clock.after((usual * chance.between(75, 125)) / 100, async () => {
      this.#seen = this.client.hand;
      await this.#move();
      this.#busy = false;
      this.#look();
    });
  }

  async #move() {
    const { game } = this.#party;
    const sight = this.#sight;
    const action = sight && this.#party.untimed(() => this.#choose(sight));
    if (!action) return;
    if (game.actions[action.type].when === 'stream') await this.#draw(action);
    else if (await this.client.act(action)) this.#seen = null;
  }

  #choose(sight) {
    const { game, chance } = this.#party;
    const bot = game.bots?.good ?? game.bots?.random;
    if (bot) return bot(sight, chance);
    return sight.awaited ? chance.pick(game.legal(sight)) : null;
  }

  /** A bot adds its lines all at once, and a finger does not. */
  async #draw({ keep, add, ...piece }) {
    for (let at = 0; at < add.length; at += PEN.characters) {
      this.client.stream({ ...piece, keep: keep + at, add: add.slice(at, at + PEN.characters) });
      await new Promise((resolve) => this.#party.clock.after(PEN.ms, resolve));
    }
  }
}
