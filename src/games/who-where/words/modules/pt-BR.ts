// Made by `npm run words`.
import words from '../pt-BR.json' with { type: 'json' };

export default words;
