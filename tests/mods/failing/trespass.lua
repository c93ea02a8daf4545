--[[mod
description = "Does one doubtful thing in one of Sokoban's hooks."
game = "sokoban"

[settings.deed]
default = 1
min = 1
max = 1000
description = "Which of the deeds, counted round and round."

[settings.hook]
default = "after_move"
choices = ["setup", "start", "before_move", "after_move", "after_move", "win", "lose", "tick", "hud", "score"]
]]
local steps = 0

local function move_first_box(game, x, y)
  local box = game:boxes()[1]
  game:move_box(box.x, box.y, x or box.x, y or box.y)
end

local DEEDS = {
  function() steps = steps + 1 end,
  function() mod.state.number = math.random(9) end,
  function() return "text" end,
  function() mod.kind("rock") end,
  function(game) move_first_box(game) end,
  function(game) move_first_box(game, 1, 1) end,
  function(game) move_first_box(game, game.player.x, game.player.y) end,
  function(game) move_first_box(game, game:goals()[1].x, game:goals()[1].y) end,
  function(game) game:move_box(1, 1, 2, 2) end,
  function(game) game:move_player(0, 0) end,
  function(game) game:move_player(game.player.x, game.player.y) end,
  function(game) game:move_player(game:boxes()[1].x, game:boxes()[1].y) end,
  function(game) game:is_wall(1) end,
  function(game) game:tiles() end,
  function(game) print(game.score) end,
  function(game) game.player.x = 1 end,
  function(game) game.level.title = "Mine" end,
  function(game) game.width = 3 end,
  function(game) mod.state.game = game end,
  function(_, move) print(move.merges) end,
}

local deed = DEEDS[(mod.settings.deed - 1) % #DEEDS + 1]

mod[mod.settings.hook] = function(game, ...)
  if mod.settings.hook == "setup" or mod.settings.hook == "start" or game.moves > 2 then return deed(game, ...) end
end
