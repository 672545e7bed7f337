/** One word for sh, bash and zsh. */
export const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

export const quoteForFish = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;
