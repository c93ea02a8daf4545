mod.kind("on", { label = "", color = "#ffc53d", image = "on.png", fill = true })
function mod.setup(rules) rules.width, rules.height, rules.best = mod.settings.size, mod.settings.size, "moves" end
function mod.cell_look() return { image = "off.png", fill = true } end
function mod.win(game) return #game:tiles() == 0, ("Dark after move %d"):format(game.moves) end
function mod.hud(game) return { { label = "Lit", value = #game:tiles() }, { label = "Par", value = mod.state.par } } end
function mod.estimate(game) return -(game.given and #game:tiles() or mod.state.owed) end

local function press(game, cell)
  cell.data.is_owed, mod.state.owed = not cell.data.is_owed, (mod.state.owed or 0) + (cell.data.is_owed and -1 or 1)
  for _, lamp in ipairs({ cell, table.unpack(game:neighbours(cell.x, cell.y)) }) do
    game:set(lamp.x, lamp.y, not game:get(lamp.x, lamp.y) and { kind = "on" } or nil)
  end
end
mod.action("press", { label = "Switch a lamp and its neighbours. Put them all out", on = "click", move = true,
  run = function(game, cells) press(game, cells[1]) end })

-- A second press undoes the first, so the lamps that have had an odd number are owed one, and solve the puzzle.
function mod.start(game)
  mod.state.par = game.given and "?" or math.min(mod.settings.clicks, #game:cells() // 2)
  while #game:tiles() == 0 and not game.given do
    local cells = game:cells()
    for _ = 1, mod.state.par do press(game, table.remove(cells, math.random(#cells))) end
  end
end
