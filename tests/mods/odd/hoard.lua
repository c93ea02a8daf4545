--[[mod
description = "Owns big constants and a big state, of which a step touches little."

[settings.size]
default = 300
choices = [10, 300, 1500]
]]
local size = mod.settings.size
local SQUARES, NAMES = {}, {}
for n = 1, size do
  SQUARES[n] = { n = n, square = n * n }
  NAMES["key" .. n] = n
end

mod.state.log = {}
mod.state.counts = {}
mod.state.far = {}
for n = 1, size do mod.state.counts[n] = 0 end

local node = mod.state
for _ = 1, 30 do
  node.deep = {}
  node = node.deep
end

function mod.after_move(game, move)
  local state, at = mod.state, math.random(size)
  state.counts[at] = state.counts[at] + SQUARES[at].square + NAMES["key" .. at]
  state.far[at * 1000003] = game.moves
  state.log[#state.log + 1] = { move.direction, merges = move.merges, spawned = move.spawned, slides = move.slides }
  local deepest = state
  while deepest.deep do deepest = deepest.deep end
  deepest.moves = game.moves
end

mod.action("forget", { run = function() mod.state.log = {} end })

function mod.hud()
  return { { label = "Logged", value = #mod.state.log }, { value = next(mod.state.far) or "none" } }
end
