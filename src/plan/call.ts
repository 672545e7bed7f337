import type { Call } from "../../adapters/types.js";
import type { Command } from "../manifest/types.js";
import type { FlagToken, Piece } from "./read-flag.js";

export const tokensOf = (pieces: Piece[]): FlagToken[] => pieces.flatMap((piece) => piece.tokens);

export function makeCall(command: Command | undefined, globals: Piece[], pieces: Piece[]): Call {
  const tokens = tokensOf(pieces);
  const inForce = (spelling: string) => {
    const own = command?.flags.find((flag) => flag.spellings.includes(spelling));
    // A command may spell a flag of its own as the tool spells another.
    const shared = tokensOf(globals).filter(
      ({ flag }) => !own || (own.name === flag?.name && own.description === flag.description),
    );
    const uses = [...shared, ...tokens].filter((token) => token.spellings.includes(spelling));
    return uses.slice(uses.findLastIndex((token) => token.negated) + 1);
  };
  const values = (spelling: string) => inForce(spelling).flatMap((token) => token.value ?? []);
  return {
    command: command?.name ?? "",
    tokens,
    operands: tokens.flatMap((token) => (token.kind === "operand" ? token.words : [])),
    has: (...spellings) => spellings.some((spelling) => inForce(spelling).length > 0),
    value: (spelling) => values(spelling).at(-1),
    values,
  };
}
