--[[mod
description = "Moves boxes and the player about, with a clock and actions."
game = "sokoban"

[settings.undo]
default = true

[settings.pushes]
default = 12
min = 0
max = 40
]]
mod.state.trail = {}

local function is_free(game, x, y)
  local player = game.player
  return not (game:is_wall(x, y) or game:has_box(x, y) or player.x == x and player.y == y)
end

local function haunt(game)
  local boxes = game:boxes()
  local box, x, y = boxes[math.random(#boxes)], math.random(0, game.width), math.random(0, game.height)
  print(pcall(game.move_box, game, box.x, box.y, x, y))
end

function mod.setup(rules)
  rules.undo, rules.tick_ms = mod.settings.undo, 100
  print(rules)
end

function mod.start(game)
  print(game, game.level, game.player, game.rules, game:goals())
  mod.state.title = game.level.title .. game.level.number
end

mod.tick = haunt

function mod.before_move(game, direction)
  return not (direction == "up" and game.moves % 7 == 6), "Not up, not now"
end

function mod.after_move(game, move)
  table.insert(mod.state.trail, move.box or move.direction)
  if #mod.state.trail > 5 then table.remove(mod.state.trail, 1) end
  if move.box then game:sound("goal") end
  print(move)
end

mod.action("jump", {
  cells = 1,
  run = function(game, cells)
    if not is_free(game, cells[1].x, cells[1].y) then return false end
    game:move_player(cells[1].x, cells[1].y)
  end,
})

mod.action("deliver", {
  enabled = function(game) return game.moves > 2 end,
  run = function(game)
    local box, goal = game:boxes()[1], game:goals()[math.random(#game:goals())]
    if is_free(game, goal.x, goal.y) then game:move_box(box.x, box.y, goal.x, goal.y) end
  end,
})

function mod.win(game, won) return won and game.pushes > 0, "Delivered" end

function mod.lose(game) return game.pushes > mod.settings.pushes, "Worn out" end

function mod.hud(game) return { { label = "Pushes", value = game.pushes }, { value = game.won } } end
