// Made by `npm run words`.
import words from '../fr.json' with { type: 'json' };

export default words;
