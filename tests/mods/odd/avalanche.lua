--[[mod
description = "Queues slides from every hook that can, and reports each move that it is shown."

[settings.talk]
default = true
]]
local DIRECTIONS = { "left", "right", "up", "down" }
mod.state.rounds = 0

local function shake(game)
  for _ = 1, math.random(0, 2) do game:slide(DIRECTIONS[math.random(4)]) end
end

local function tell(hook, game, move)
  if not mod.settings.talk then return end
  print(hook, game.moves, game.score, game.won, game:max_value(), game:can_move("up"), #game:empty_cells())
  if move then print(move.direction, move.merges, move.slides, move.spawned, move.merges == move.merges) end
end

function mod.setup(rules) rules.tick_ms = 250 end

mod.start = shake
mod.tick = shake

function mod.after_slide(game, move)
  tell("after_slide", game, move)
  mod.state.rounds = mod.state.rounds + 1
  if #move.merges > 0 then game:slide(move.direction) end
  table.remove(move.merges) -- The list is this hook's own.
end

function mod.spawn(game, move) tell("spawn", game, move) end

function mod.after_move(game, move)
  tell("after_move", game, move)
  if math.random(4) == 1 then shake(game) end
  game:sound("tick")
end

function mod.score(game, move, points)
  tell("score", game, move)
  return points * 1.5 - 0.25
end

mod.action("shake", { run = shake })
