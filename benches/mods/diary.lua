-- Its state grows with every move.
mod.state.entries = {}

function mod.after_move(game, move)
  local entries = mod.state.entries
  entries[#entries + 1] = { way = move.direction, top = game:max_value() }
end
