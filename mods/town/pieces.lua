-- What there is to place. `makes` is what three of a piece become, and `odds` how often it is dealt.
local LIST = {
  { kind = "sprout", points = 5, makes = "flower", odds = 62 },
  { kind = "flower", points = 20, makes = "tree", odds = 17 },
  { kind = "tree", points = 80, makes = "cabin", odds = 4 },
  { kind = "cabin", points = 300, makes = "house", odds = 1 },
  { kind = "house", points = 1200, makes = "tower" },
  { kind = "tower", points = 5000, makes = "castle" },
  { kind = "castle", points = 20000, makes = "treasure" },
  { kind = "rock", points = 0, makes = "well" },
  { kind = "well", points = 400, makes = "treasure" },
  { kind = "treasure", points = 3000, text = "Click a treasure to sell it." },
  { kind = "mole", points = 0, odds = mod.settings.moles, text = "A mole wanders. Pen it in, and it leaves a rock." },
  { kind = "star", points = 0, odds = 3, text = "A star completes any pair. Anywhere else it becomes a rock." },
  { kind = "shovel", points = 0, odds = 3, text = "A shovel clears one piece away." },
}

local pieces = { named = {} }
local total_odds = 0

for _, piece in ipairs(LIST) do
  piece.text = piece.text or ("Three %ss make a %s."):format(piece.kind, piece.makes)
  mod.kind(piece.kind, { label = piece.kind, color = "#00000000", image = piece.kind .. ".png", about = piece.text })
  pieces.named[piece.kind] = piece
  total_odds = total_odds + (piece.odds or 0)
end

function pieces.draw()
  local roll = math.random(total_odds)
  for _, piece in ipairs(LIST) do
    roll = roll - (piece.odds or 0)
    if roll <= 0 then return piece.kind end
  end
end

return pieces
