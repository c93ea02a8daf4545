-- NAME: the player tires after too many pushes in a row.
--
--   tilewright sokoban --mod NAME   play it; saving this file reloads it in the running game
--   tilewright mod check NAME       run tests.toml and play random games
--
-- A mod is a few hooks on `mod`. tilewright.d.lua lists them all.

-- Whatever must last from one move to the next goes in mod.state, so that undo and saves restore it.
mod.state.run = 0

function mod.after_move(_game, move)
  mod.state.run = move.box and mod.state.run + 1 or 0
end

function mod.lose()
  return mod.state.run > mod.settings.stamina, "Too many pushes in a row" -- declared in mod.toml
end

-- What to show beside the counters.
function mod.hud()
  return { { label = "Stamina", value = mod.settings.stamina - mod.state.run } }
end
