import json, sys

class IllegalMove(Exception): pass

class Game:  # Replace this stand-in with calls to your own game.
    def __init__(self, variant, position): self.text = position
    def play(self, move): raise IllegalMove(move)
    def position(self): return self.text
    def legal(self): return []      # such as ["e2e4", "g1f3"]
    def outcome(self): return None  # or such as {"winner": "white", "reason": "checkmate"}

def answer(request):
    if request["op"] == "hello":  # Add features as you gain them: positions, events, perft ...
        return {"protocol": 1, "name": "my-game", "variants": ["trap"], "features": []}
    game = Game(request["variant"], request["position"])
    for index, move in enumerate(request.get("moves", [])):
        try:
            game.play(move)
        except IllegalMove as error:
            return {"error": "illegal-move", "index": index, "message": str(error)}
    return {"position": game.position(), "legal": game.legal(), "outcome": game.outcome()}

for line in filter(bytes.strip, sys.stdin.buffer):
    request = json.loads(line)
    try:
        reply = answer(request)
    except Exception as error:
        reply = {"error": "internal-error", "message": repr(error)}
    if "id" in request:
        reply["id"] = request["id"]
    print(json.dumps(reply), flush=True)  # Your own output belongs on sys.stderr.
