import * as v from 'valibot';
import {
  featsOf,
  freezeEntries,
  highestWins,
  rulebook,
  sum,
  yetToVote,
} from '../../engine/index.ts';
import type { Circle, Keepsake, Seat } from '../../engine/index.ts';
import { about, WORLD_SHELF } from './about.ts';
import { actions } from './actions.ts';
import { bots, legal } from './bots.ts';
import { yetToOrder } from './combat/fight.ts';
import { isAlive } from './combat/orders.ts';
import { migrate } from './migrate.ts';
import { LIFE, mend } from './parties/hero.ts';
import { giveUp } from './parties/muster.ts';
import { readParty } from './parties/party-file.ts';
import { encounterOf, save, saveParty } from './saving.ts';
import { stats } from './stats.ts';
import type {
  Event,
  Gains,
  HandView,
  QuestTable,
  SavedWorld,
  State,
  TableView,
  Timer,
} from './types.ts';
import { closeEncore, encoreVoters } from './voting/encore.ts';
import { closeVote, regroup, stragglers } from './voting/proposals.ts';
import { CHRONICLE_IN_VIEW, openPage, turnTo } from './world/chronicle.ts';
import { newWorld } from './world/journey.ts';
import { terrainAt, within } from './world/map.ts';
import { postOffers } from './world/quests.ts';
import { SavedEncounter } from './world/saved-encounter.ts';
import { MOST_QUESTS, readWorld } from './world/world-file.ts';

const { timer, game } = rulebook<State, Event, Timer>();

/** A world that cannot be read stays on the shelf as it is, and the night starts in a new one. */
function openWorld(
  key: string,
  kept: readonly Keepsake[],
  table: QuestTable,
): [key: string, world: SavedWorld] {
  if (key !== '') {
    const stored = kept.find((one) => one.shelf === WORLD_SHELF && one.key === key);
    const world = readWorld(stored?.value);
    if (!('refused' in world)) return [key, world];
    table.announce({ type: 'world-refused' });
  }
  const world = newWorld(table.chance);
  return [world.id, world];
}

function comeOrGo(state: State, seat: Seat, table: QuestTable): void {
  const member = state.members[seat];
  // The group may have reached this settlement while the party's phone was locked.
  const resting = table.present.includes(seat) && state.world.places[state.world.at];
  if (member && resting) for (const hero of member.party.heroes) mend(hero, LIFE);
  if (state.bookmarks) turnTo(state, seat, null);
  saveParty(state, seat, table);
  regroup(state, table);
}

function waitingOn(state: State, circle: Circle): Seat[] {
  const { phase, proposal, group, encore } = state;
  if (encore) return yetToVote(encore, encoreVoters(state, circle));
  const deciding = proposal
    ? yetToVote(proposal, group)
    : phase.name === 'fight'
      ? yetToOrder(state, phase)
      : group;
  // Those who are making a party or shopping hold nobody up, but it is still their move.
  return circle.present.filter((seat) => deciding.includes(seat) || !group.includes(seat));
}

function tableView(state: State, circle: Circle): TableView {
  const { phase, dungeon, proposal, offers, group, trail, former, difficulty, majority, tonight } =
    state;
  const { day, map, places, at, haven, quests, chronicle } = state.world;
  const first = Math.max(0, chronicle.length - CHRONICLE_IN_VIEW);
  const members = Object.entries(state.members).map(
    ([seat, { party, errand, orders, gains }]) => [seat, { party, errand, orders, gains }] as const,
  );
  return {
    ...{ phase, dungeon, proposal, offers, group, trail, former, difficulty, majority, tonight },
    encore: state.encore && { ...state.encore, voters: encoreVoters(state, circle) },
    stragglers: stragglers(state, circle),
    world: { day, map, places, at, haven, quests },
    chronicle: Object.fromEntries(
      chronicle.slice(first).map((entry, index) => [first + index, entry]),
    ),
    page: openPage(state),
    members: Object.fromEntries(members),
  };
}

function handView(state: State, seat: Seat): HandView {
  const { members, clashes } = state;
  const member = members[seat];
  return {
    saved: member?.key ? member.saved : null,
    spare: member?.spare ?? null,
    clash: clashes[seat] ?? null,
    page: openPage(state, seat),
  };
}

/** What a seat has gained tonight, with every party that it has led. */
function gained({ members, former }: State, seat: Seat, gain: keyof Gains): number {
  const led = [members[seat], ...former.filter((one) => one.seat === seat)];
  return sum(led.map((one) => one?.gains[gain] ?? 0));
}

export default game({
  ...about,
  version: 3,
  migrate,

  setup(table, { options, kept }) {
    const [worldKey, { encounter, ...world }] = openWorld(options.world, kept, table);
    const state: State = {
      world,
      worldKey,
      oneQuest: options.oneQuest,
      askedAfter: 0,
      encore: null,
      played: false,
      phase: encounter?.phase ?? { name: 'roaming' },
      dungeon: encounter?.dungeon ?? null,
      proposal: null,
      offers: [],
      group: [],
      trail: [],
      members: {},
      former: [],
      clashes: {},
      claimed: [],
      inherited: [],
      difficulty: options.difficulty,
      majority: options.majority,
      tonight: { firstDay: world.day, quests: 0, slain: 0, wipes: 0 },
    };
    freezeEntries(world.chronicle);
    postOffers(state, table.chance);
    return state;
  },

  actions,
  timers: { vote: timer('grace', closeVote), encore: timer('limit', closeEncore) },
  beats: {
    'world-refused': 5000,
    moved: ({ sighted }) => (sighted.length > 0 ? 1100 : 600),
    scouted: ({ found }) => (found === 'nothing' ? 800 : 1200),
    arrived: ({ first }) => (first ? 1800 : 900),
    camped: 2000,
    met: 1300,
    parleyed: 2800,
    helped: 2000,
    offered: 1800,
    volley: 2600,
    assault: 2400,
    ran: 2400,
    won: 2000,
    wiped: 4000,
    'dungeon-found': 2000,
    room: ({ room }) => (room === 'monsters' ? 600 : room === 'boss' ? 5000 : 1900),
    'quest-done': 4200,
    levelled: 2400,
  },

  join: comeOrGo,
  presence: comeOrGo,
  leave(state, seat, table) {
    const member = state.members[seat];
    if (member) member.errand = null;
    delete state.clashes[seat];
    comeOrGo(state, seat, table);
  },
  giveUp(state, { key }, table) {
    giveUp(state, key, table);
    regroup(state, table);
  },
  // A blank world is not kept, or the next night would open on it and not on the one in progress.
  end(state, table) {
    if (state.played || state.inherited.length > 0) save(state, table);
  },
  scorable: ({ played }) => played,

  waitingOn,
  tableView,
  handView,

  result(state, circle) {
    const tally = (gain: keyof Gains): Record<Seat, number> =>
      circle.each((seat) => gained(state, seat, gain));
    const feats = [...featsOf('damage', tally('damage')), ...featsOf('parleys', tally('parleys'))];
    return { ...highestWins(tally('xp')), winners: [], feats };
  },

  bots,
  legal,
  thinkingTime({ seat, table: { members, proposal, encore, phase } }) {
    if (!members[seat]) return 45_000;
    // Orders are for four heroes, and the group talks over where to go.
    return proposal || encore ? undefined : phase.name === 'fight' ? 10_000 : 15_000;
  },
  stats,
  longEnough: ({ tonight, group }, taken) =>
    tonight.quests + tonight.wipes >= 2 || taken >= 120 * Math.max(1, group.length),

  invariants(state, circle) {
    const { world, members, phase, dungeon, group } = state;
    return {
      'every party is one that another host would take': Object.values(members).every(
        ({ party }) => !('refused' in readParty(party)),
      ),
      'the group is present': group.every((seat) => circle.present.includes(seat)),
      'the group holds at most three quests': world.quests.length <= MOST_QUESTS,
      'the hexes around the group are known': within(world.at, 1).every((hex) =>
        terrainAt(world.map, hex),
      ),
      'a fight has a monster left': phase.name !== 'fight' || phase.foes.some(isAlive),
      'no monster has more than its full life':
        !('foes' in phase) || phase.foes.every(({ life, full }) => life >= 0 && life <= full),
      'the group delves only in a dungeon': phase.name !== 'delving' || dungeon !== null,
      'what the group is in the middle of can be saved and read': v.is(
        v.optional(SavedEncounter),
        encounterOf(state),
      ),
    };
  },
});
