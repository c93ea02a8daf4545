--[[mod
description = "Vetoes, wins and losses with messages, and scores at the ends of the integers."

[settings.moves]
default = 30
min = 0
max = 90

[settings.ending]
default = "win"
choices = ["win", "lose", "both", "never", "veto"]

[settings.bonus]
default = 0.0
choices = [0.0, -3.5, 4e18, -4e18, 1e300]

[settings.hud_items]
default = 12
choices = [12, 39]
]]
local settings = mod.settings

local function is_time(game) return game.moves >= settings.moves end

function mod.before_move(game, direction)
  if settings.ending == "veto" and is_time(game) then return false, "No more" end
  if game.moves % 4 == 3 and direction == "left" then return false, game.moves / 1 end
  if game.moves % 11 == 5 then game:say("Asked about " .. direction) end
  return game:can_move(direction) or nil, "unheard"
end

function mod.after_move(game) game:add_score(settings.bonus) end

function mod.score(game, _, points)
  if game.moves % 3 == 0 then return nil end
  return points + settings.bonus
end

function mod.win(game, won)
  if settings.ending == "never" then return false, "unheard" end
  if is_time(game) and (settings.ending == "win" or settings.ending == "both") then return true, "Won\nin time" end
  return won
end

function mod.lose(game)
  return is_time(game) and (settings.ending == "lose" or settings.ending == "both"), ("long "):rep(300)
end

mod.action("pass", {
  enabled = function(game) return game.moves % 2 == 0 end,
  run = function(game) game:say(game.score) end,
})

function mod.hud(game)
  if game.moves % 5 == 0 then return nil end
  local items = {}
  for n = 1, game.moves % (settings.hud_items + 1) do items[n] = { label = n, value = n / 4 } end
  return items
end
