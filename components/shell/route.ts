/** Where a table's screen is: on a TV, on a phone that plays too, or on one device for all. */
export type Hosting = 'table' | 'host' | 'round';

/** The page, as the URL's fragment names it. A fragment never reaches a server. */
export type Route =
  | { page: 'home' }
  | { page: 'join'; code: string; key?: string; noTv?: boolean }
  | { page: 'host'; hosting: Hosting; night?: string };

export function routeOf(fragment: string): Route {
  const [, hosting, night] = /^#(table|host|round)(?:\/(\w+))?$/.exec(fragment) ?? [];
  if (hosting) return { page: 'host', hosting: hosting as Hosting, night };
  // Codes have no vowels, so no word of ours can be taken for one.
  const [, code, key, noTv] = /^#([^\W\d_aeiou]{4})(?:-(\w+))?(-n)?$/i.exec(fragment) ?? [];
  if (code) return { page: 'join', code: code.toUpperCase(), key, noTv: noTv !== undefined };
  return { page: 'home' };
}

export function fragmentOf(route: Route): string {
  if (route.page === 'home') return '#';
  if (route.page === 'host') return `#${route.hosting}${route.night ? `/${route.night}` : ''}`;
  return `#${route.code}${route.key ? `-${route.key}${route.noTv ? '-n' : ''}` : ''}`;
}

export function go(route: Route): void {
  location.hash = fragmentOf(route);
}
