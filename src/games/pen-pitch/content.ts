/** What the idea button offers as it is. */
// prettier-ignore
export const TRAITS = {
  needAPen: [
    'autograph-hunting', 'crossword-addicted', 'about to sign a treaty', 'late for an exam',
    'writing a ransom note', 'pen-pal-starved', 'lovesick poet', 'diary-keeping', 'cheque-signing',
    'map-drawing', 'doodle-mad', 'form-filling', 'petition-waving', 'ghostwriting',
    'marking homework', 'writing a will', 'blocked novelist', 'postcard-sending', 'bingo-playing',
    'list-making', 'note-passing', 'ticket-issuing', 'letter-of-complaint-writing',
    'secretly forging', 'famous', 'message-in-a-bottle-sending', 'minute-taking', 'score-keeping',
    'just married', 'train-spotting', 'composing a symphony', 'sudoku-stumped', 'recipe-stealing',
    'memoir-writing', 'out of ink',
  ],
  fantasy: [
    'elvish', 'vampiric', 'ghostly', 'wizardly', 'dragon-born', 'goblin', 'mermaid', 'troll',
    'werewolf', 'fairy', 'gnomish', 'giant', 'undead', 'robotic', 'Martian', 'time-travelling',
    'invisible', 'shape-shifting', 'cursed', 'immortal', 'telepathic', 'superheroic', 'villainous',
    'genie', 'centaur', 'yeti', 'witchy', 'enchanted', 'prophetic', 'mummified', 'cyclops',
    'fire-breathing', 'haunted', 'ogre', 'three-headed', 'unicorn', 'sphinx', 'cloned',
    'levitating', 'half frog',
  ],
  occupations: [
    'piratical', 'detective', 'astronaut', 'opera-singing', 'drill sergeant', 'butler', 'cowboy',
    'spy', 'lawyer', 'mime', 'lifeguard', 'fortune-telling', 'sports commentator', 'food critic',
    'librarian', 'auctioneer', 'yoga teacher', 'dentist', 'tour guide', 'weather forecaster',
    'stunt double', 'magician', 'beekeeping', 'archaeologist', 'newsreader', 'ringmaster', 'knight',
    'safety inspector', 'head teacher', 'chef', 'wrestler', 'philosopher', 'flight attendant',
    'lumberjack', 'game-show host', 'tax collector', 'hypnotist', 'ballet dancer', 'jewel thief',
    'rival pen seller', 'referee', 'fashion designer', 'inventor', 'wildlife presenter', 'monarch',
  ],
  places: [
    'underwater', 'lunar', 'subterranean', 'from the future', 'from the Stone Age', 'Atlantean',
    'medieval', 'shipwrecked', 'cave-dwelling', 'tropical', 'polar', 'from a fairy tale',
    'from a soap opera', 'lost in the desert', 'stuck in a lift', 'on a tightrope',
    'from the Wild West', 'raised in a lighthouse', 'from a silent film', 'on a roller coaster',
    'from a parallel world', 'in a library', 'up a mountain', 'from a musical', 'backstage',
    'from a video game', 'in a wind tunnel', 'on holiday', 'from a spy film', 'orbital',
    'swamp-dwelling', 'from the circus', 'in a submarine', 'on thin ice', 'treetop',
  ],
  plain: [
    'big', 'tiny', 'sleepy', 'suspicious', 'cheerful', 'slow', 'loud', 'shy', 'grumpy', 'rich',
    'stingy', 'dramatic', 'polite', 'nervous', 'hungry', 'cold', 'clumsy', 'proud', 'bored',
    'forgetful', 'gullible', 'mysterious', 'hasty', 'honest', 'jealous', 'lucky', 'unlucky',
    'fussy', 'brave', 'sentimental', 'sticky', 'glamorous', 'competitive', 'indecisive',
    'sarcastic', 'wise', 'ticklish', 'apologetic', 'whispering', 'rhyming', 'literal',
    'superstitious', 'nosy', 'optimistic', 'gloomy', 'bouncy', 'old-fashioned', 'impatient',
    'amazed', 'overdressed', 'sneezy', 'smug', 'windswept', 'heavy', 'shiny',
  ],
};

/** These take -ish or -esque. */
// prettier-ignore
export const NOUNS = [
  'walrus', 'teapot', 'cactus', 'penguin', 'volcano', 'banana', 'goose', 'sofa', 'trombone',
  'pudding', 'squirrel', 'cloud', 'toaster', 'peacock', 'pickle', 'tornado', 'sloth', 'balloon',
  'crab', 'waffle', 'owl', 'tractor', 'noodle', 'kitten', 'glacier', 'pigeon', 'disco', 'hedgehog',
  'turnip', 'rocket', 'llama', 'sponge', 'bulldog', 'candle', 'jelly', 'moth', 'fridge', 'puppet',
  'shark', 'biscuit',
];

/** The start, middle and end of an invented word. */
export const SYLLABLES = [
  ['fl', 'gr', 'sn', 'bl', 'z', 'squ', 'thr', 'gl', 'pl', 'v'],
  ['umb', 'ork', 'oop', 'imb', 'orv', 'ibb', 'onk', 'azz', 'erf', 'oof'],
  ['ulous', 'ish', 'tastic', 'acious', 'y', 'esome', 'ified', 'ular'],
];

/** The name of somebody at the table goes in place of the dots. */
export const FEELINGS = [
  '…-like',
  '…-esque',
  'a fan of …',
  'in awe of …',
  'trained by …',
  'twin of …',
  'in debt to …',
  'hiding from …',
];
