import { Random, type Seed } from "./random.js";

// Users keep seeds, so these two lists must keep their words and their order. They are plain ASCII for
// students' programs, and avoid smells, clicks and wings, which a player would take for clues.
const SETTINGS = [
  "The walls glitter with salt.",
  "A thin stream crosses the floor.",
  "The roof is lost in darkness.",
  "Blue moss lights this grotto.",
  "You wade through ankle-deep silt.",
  "Stone pillars crowd the hall.",
  "Frost furs every ledge.",
  "The rock here is warm to the touch.",
  "Roots have split the ceiling.",
  "You squeeze in sideways.",
  "A waterfall has turned to stone.",
  "The floor tilts like a ship's deck.",
  "Mushrooms stand as tall as you.",
  "Quartz veins zigzag overhead.",
  "This chamber is perfectly round.",
  "Fine white sand fills your boots.",
  "Old timbers prop up the roof.",
  "Your footsteps echo three times.",
  "Mist curls around your knees.",
  "Glow-worms dot the vault like stars.",
  "A rockfall fills half the room.",
  "Rust-red streaks run down the walls.",
  "You climb a stair of flowstone.",
  "Black glass lines this hollow.",
  "A stone arch spans a dry riverbed.",
  "Tiny shells crunch underfoot.",
  "A needle of daylight falls from above.",
  "Two great slabs lean together here.",
  "The clay is slick and yellow.",
  "Icicles hang in ranks.",
  "A green lake laps at the path.",
  "Mine rails end at a blank wall.",
  "The air is dry as paper.",
  "Purple crystals stud the corners.",
  "Terraced pools step down the slope.",
  "Soot blackens the low dome.",
  "The walls are ribbed like a throat.",
  "Boulders lie about like sleeping cows.",
  "A hot spring mutters to itself.",
  "Pale ferns grow here without sun.",
  "This gallery was cut by hand.",
  "Marble folds hang like curtains.",
  "You duck under a row of stone teeth.",
  "Copper has stained everything green.",
  "It is so quiet that your ears ring.",
  "A ledge winds round a lone column.",
  "Gravel slides away as you enter.",
  "Water beads on every surface.",
];

const DETAILS = [
  "Someone has left one red mitten.",
  "A chalk arrow points straight up.",
  "A kettle sits on cold ashes.",
  "Tally marks stop at ninety-nine.",
  "A blind newt ignores you.",
  "A rope ladder leads nowhere.",
  "A chess game waits, half played.",
  "You find a map of some other cave.",
  "A doormat says GO BACK.",
  "Painted deer run along one wall.",
  "A helmet lies here, badly dented.",
  "A candle stub is still soft.",
  "Small handprints circle a crack.",
  "A rowing boat rests upside down.",
  "Your compass spins, then gives up.",
  "A brass key hangs out of reach.",
  "Seven pebbles stand in a stack.",
  "A diary ends in mid-sentence.",
  "An umbrella has rusted open.",
  "A carved face winks, or seems to.",
  "A table is laid for one.",
  "Bootprints lead in, but not out.",
  "A bell hangs without its clapper.",
  "A ball of string has run out here.",
  "A white cricket hops aside.",
  "A snapped bow lies in two pieces.",
  "Somebody has swept up recently.",
  "A sundial stands here, hopefully.",
  "Your torch briefly burns green.",
  "A jar holds three glass marbles.",
  "A pickaxe is stuck fast in the rock.",
  "A hammock sways a little.",
  "A crate is stamped THIS WAY DOWN.",
  "A stone door opens on more stone.",
  "A tin whistle lies in the dust.",
  "You pass a cairn with a hat on.",
  "A wheelbarrow has lost its wheel.",
  "A snail has written something long.",
  "An empty frame hangs on a spike.",
  "Initials are carved inside a heart.",
  "A birdcage stands open.",
  "Half a statue points at you.",
  "A lost sock has begun to petrify.",
  "A bucket catches a slow drip.",
  "A signpost has all its arms missing.",
  "An hourglass has one grain to go.",
  "A throne has been built from rubble.",
  "A postcard reads: Wish I were not here.",
];

/** A description for each room index. Neither sentence repeats within 48 rooms, nor the pair within 2,304. */
export function describeRooms(seed: Seed): (index: number) => string {
  const random = Random.from(seed, "descriptions");
  const settings = random.shuffle([...SETTINGS]);
  const details = random.shuffle([...DETAILS]);
  const pairs: string[] = [];
  return (index) => {
    const pair = index % (settings.length * details.length);
    const round = Math.floor(pair / settings.length);
    pairs[pair] ??= [settings[pair % settings.length], details[(pair + round) % details.length]].join(" ");
    return pairs[pair];
  };
}

/** Whether a description is one that Cave made up, and not the author's own. */
export function isStockDescription(description: string): boolean {
  const setting = SETTINGS.find((each) => description.startsWith(`${each} `));
  return setting !== undefined && DETAILS.includes(description.slice(setting.length + 1));
}

/** One of Cave's descriptions that none of these rooms has yet, while there is one. */
export function unusedDescription(rooms: readonly { readonly description: string }[]): string {
  const used = new Set(rooms.map(({ description }) => description));
  const describe = describeRooms("new rooms");
  let index = rooms.length;
  while (used.has(describe(index)) && index <= 2 * rooms.length) index++;
  return describe(index);
}

/** The descriptions that a graph's rooms get when its file has none. */
export function lentDescriptions(): (index: number) => string {
  return describeRooms("graph");
}
