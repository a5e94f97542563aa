// Made by `npm run words`.
import words from '../de.json' with { type: 'json' };

export default words;
