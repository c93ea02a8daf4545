mod.state.streak = 0

function mod.spawn(_game, _move, tiles)
  if tiles[1] and math.random(20) == 1 then tiles[1].value = 8 end
  return tiles
end

function mod.score(_game, move, points) -- luacheck: no unused args
  mod.state.streak = points > 0 and mod.state.streak + 1 or 0
  return points * (10 + mod.state.streak) // 10
end

function mod.win(game, won)
  return won or game.score >= 100000
end
