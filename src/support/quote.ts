/** One word for sh, bash and zsh. */
export const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** The same, left bare if it can be. */
export const shellWord = (word: string): string => (/^[\w@%+:,./-]+$/.test(word) ? word : quote(word));

export const quoteForFish = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;
