--[[mod
description = "Takes the length of lists with gaps, which Lua leaves to the table's layout."
]]
mod.state.sparse = { 1, 2, nil, 4 }

function mod.after_move(game)
  local state = mod.state
  game:add_score(#state.sparse + 100 * #state)
  for _ = 1, 3 do
    state.sparse[math.random(9)] = math.random(2) == 1 or nil
    state[math.random(5)] = math.random(2) == 1 or nil
  end
end

function mod.before_move(_, direction)
  return #mod.state.sparse ~= 7 or direction ~= "up"
end
