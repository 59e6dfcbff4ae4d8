class Game { // Replace this stand-in with calls to your own game.
  constructor(variant, position) { this.text = position; }
  play(move) { return false; } // true if the move is legal, and has been played
  position() { return this.text; }
  legal() { return []; }       // such as ["e2e4", "g1f3"]
  outcome() { return null; }   // or such as { winner: "white", reason: "checkmate" }
}

function answer({ op, variant, position, moves = [] }) {
  if (op === "hello") { // Add features as you gain them: positions, events, perft ...
    return { protocol: 1, name: "my-game", variants: ["trap"], features: [] };
  }
  const game = new Game(variant, position);
  const index = moves.findIndex((move) => !game.play(move));
  if (index >= 0) return { error: "illegal-move", index, message: moves[index] };
  return { position: game.position(), legal: game.legal(), outcome: game.outcome() };
}

import("node:readline").then(async ({ createInterface }) => {
  for await (const line of createInterface({ input: process.stdin })) {
    if (!line.trim()) continue;
    const request = JSON.parse(line);
    let reply;
    try {
      reply = answer(request);
    } catch (error) {
      reply = { error: "internal-error", message: String(error) };
    }
    console.log(JSON.stringify({ id: request.id, ...reply })); // Log with console.error.
  }
});
