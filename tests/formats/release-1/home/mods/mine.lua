mod.state.turns = {}

function mod.score(_, move, points)
  mod.state.turns[move.direction] = (mod.state.turns[move.direction] or 0) + 1
  return points + math.random(3)
end
