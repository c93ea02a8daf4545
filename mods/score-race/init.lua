-- Points win, not tiles, and the moves are counted.
local target, limit = mod.settings.score, mod.settings.moves

function mod.setup(rules)
  rules.title = "Score race"
  rules.keep_playing = false
end

function mod.win(game)
  return game.score >= target, ("%d points by move %d"):format(game.score, game.moves)
end

function mod.lose(game)
  return game.moves >= limit, "Out of moves"
end

function mod.hud(game)
  return {
    { label = "Target", value = target },
    { label = "Moves left", value = limit - game.moves, max = limit },
  }
end
