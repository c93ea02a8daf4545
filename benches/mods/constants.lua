-- Owns a large table, and reads one entry of it in each step.
local squares = {}
for n = 1, 100000 do squares[n] = n * n end

function mod.lose(game)
  return squares[game.moves % 100000 + 1] < 0
end
