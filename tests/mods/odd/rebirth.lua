--[[mod
description = "Replaces mod.state whole, while the file loads and in hooks."
]]
mod.state = { age = 0, lives = {} }
local state = mod.state

function mod.start()
  mod.state = { age = 1, lives = state.lives }
end

function mod.after_slide(game)
  if game.moves % 5 == 0 then
    mod.state = {}
    mod.state.age, mod.state.lives = 0, { game.moves }
  elseif game.moves % 7 == 0 then
    local replacement = { age = state.age, lives = state.lives, "first", "second" }
    mod.state = replacement
    replacement.age = -replacement.age
    state.lost = true
  end
end

function mod.score(_, _, points)
  state.age = state.age + 1
  table.insert(state.lives, state == mod.state)
  return points + state.age
end

mod.action("wipe", {
  run = function()
    for key in pairs(state) do state[key] = nil end
    state.age, state.lives = 0, {}
  end,
})

mod.action("wipe-and-refuse", {
  run = function()
    mod.state = { age = 99 }
    return false
  end,
})

-- A hook that may change nothing can still change something and put it back.
function mod.lose()
  local lives = state.lives
  state.age = state.age + 1
  lives[#lives + 1] = "borrowed"
  state.age = state.age - 1
  lives[#lives] = nil
end

function mod.win()
  state.age = state.age
end
