--[[mod
description = "Gives one hook an answer that may well be meant for another."

[settings.answer]
default = 1
min = 1
max = 1000
description = "Which of the answers, counted round and round."

[settings.hook]
default = "score"
choices = [
  "setup", "start", "before_move", "merge", "merge", "after_slide", "spawn", "spawn", "spawn", "after_move",
  "score", "win", "lose", "tick", "hud", "hud", "look", "look", "action",
]

[settings.move]
default = 3
min = 0
max = 9
]]
mod.kind("wrong")

local ANSWERS = {
  function() return true end,
  function() return false end,
  function() return true, {} end,
  function() return false, {} end,
  function() return true, 12.0 end,
  function() return nil, "a message alone" end,
  function() return 0 end,
  function() return 2.5 end,
  function() return 0 / 0 end,
  function() return 2 ^ 63 end,
  function() return -math.huge end,
  function() return "4" end,
  function() return print end,
  function(first) return first end,
  function(_, second) return second end,
  function() return {} end,
  function() return { 2, nil, 4 } end,
  function() return { 2, extra = 4 } end,
  function() return { 2.5 } end,
  function() return { "2" } end,
  function() return { {} } end,
  function() return { value = 4 } end,
  function() return { value = 4, data = { 1 } } end,
  function() return { kind = "wrong" } end,
  function() return { kind = "worng" } end,
  function() return { { value = 2 } } end,
  function() return { { value = {} } } end,
  function() return { { value = 2, x = 1 } } end,
  function() return { { value = 2, x = 99, y = 1 } } end,
  function() return { { value = 2, x = 1.5, y = 1 } } end,
  function() return { { value = 2, data = { print } } } end,
  function() return { { kind = 1 } } end,
  function() return { { label = "No value" } } end,
  function() return { { lable = "A", value = 1 } } end,
  function() return { label = "A", value = 1 } end,
  function() return { label = {} } end,
  function() return { colour = "red" } end,
  function() return { color = "reddish" } end,
  function() return { image = "absent.png" } end,
  function() return { image = "../outside.png" } end,
  function() return setmetatable({}, { __index = { 2, value = 2, label = "A" } }) end,
}

local settings = mod.settings
local answer = ANSWERS[(settings.answer - 1) % #ANSWERS + 1]

local function is_time(first)
  if settings.hook == "setup" or settings.hook == "start" then return true end
  if settings.hook == "merge" or settings.hook == "look" then return first.value > settings.move end
  return first.moves >= settings.move
end

local function hook(first, ...)
  if is_time(first) then return answer(first, ...) end
end

mod.action("answer", { run = settings.hook == "action" and hook or function() end })
if settings.hook ~= "action" then mod[settings.hook] = hook end
