declare module '*.po' {
  const translations: Record<string, string>;
  export default translations;
}
