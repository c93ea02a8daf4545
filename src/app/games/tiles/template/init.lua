-- NAME: merging in a corner earns a bonus.
--
--   tilewright --mod NAME       play it; saving this file reloads it in the running game
--   tilewright mod check NAME   run tests.toml and play random games
--
-- A mod is a few hooks on `mod`. tilewright.d.lua lists them all.

-- Whatever must last from one move to the next goes in mod.state, so that undo and saves restore it.
mod.state.corners = 0

local function is_corner(game, cell)
  return (cell.x == 1 or cell.x == game.width) and (cell.y == 1 or cell.y == game.height)
end

-- Runs after every move. `points` is what the move would score; return what it should.
function mod.score(game, move, points)
  for _, merge in ipairs(move.merges) do
    if is_corner(game, merge) then
      mod.state.corners = mod.state.corners + 1
      points = points + mod.settings.bonus -- declared in mod.toml
    end
  end
  return points
end

-- What to show beside the score.
function mod.hud()
  return { { label = "Corners", value = mod.state.corners } }
end

-- More to try:
--
-- function mod.setup(rules)
--   rules.goal = 512
--   rules.spawn = { { value = 2, weight = 3 }, { value = 8, weight = 1 } }
-- end
--
-- function mod.win(game, won)
--   return won or mod.state.corners >= 50, "Cornered!"
-- end
